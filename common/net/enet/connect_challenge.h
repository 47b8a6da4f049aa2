/* Decides which CONNECT commands get one of the server's ENet peers. This is private to common/net.
 *
 * Left alone, ENet gives a peer to any CONNECT and answers it for half a minute, so forged senders
 * could fill the server and aim its answers at a victim. Here a CONNECT must carry a cookie. One
 * that does not is answered with a smaller datagram, a DISCONNECT whose data is the cookie, and is
 * forgotten. A stock ENet client sees a disconnect event, and connects again with that data.
 *
 * A real address can still take peers and never join. So when no peer is free, one that is not yet
 * a player's is evicted: the oldest one of the address that holds the most. */
#pragma once

#include "common/net/cookie.h"
#include "common/net/enet/udp_host.h"

typedef struct PeerAdmission {
    Micros admitted_at;
    bool kept; /* it is never evicted */
} PeerAdmission;

typedef struct ConnectChallenge {
    UdpHost *host;
    CookieKey key;
    uint64_t salt;
    PeerAdmission *admissions; /* for each peer */
    uint64_t cookies_sent, peers_taken_back;
} ConnectChallenge;

void connect_challenge_init(ConnectChallenge *challenge, UdpHost *host);
void connect_challenge_destroy(ConnectChallenge *challenge);

/* The peer that ENet will give the CONNECT that it has just received, or NULL if ENet must not see
 * it. This may change the CONNECT, and may have reset the peer to free it. */
ENetPeer *connect_challenge_admit(ConnectChallenge *challenge, ENetProtocolConnect *connect,
                                  Micros now);

/* Frees the peer if its handshake has taken too long. Gives whether it is still in one. */
bool connect_challenge_watch(ConnectChallenge *challenge, ENetPeer *peer, Micros now);
