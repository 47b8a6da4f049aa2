#include "common/net/enet/connect_challenge.h"

#include "common/base/address_buckets.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#define HANDSHAKE_LIMIT (3 * SECOND)
/* How long a peer is safe from newcomers whose address holds as many. */
#define CROWDED_HANDSHAKE_LIMIT (100 * MILLISECOND)

void connect_challenge_init(ConnectChallenge *challenge, UdpHost *host)
{
    *challenge = (ConnectChallenge){.host = host, .key = cookie_key_new()};
    challenge->admissions = allocate(host->enet->peerCount, sizeof(PeerAdmission));
    randombytes_buf(&challenge->salt, sizeof challenge->salt);
}

void connect_challenge_destroy(ConnectChallenge *challenge)
{
    free(challenge->admissions);
}

static void send_cookie(ConnectChallenge *challenge, const ENetProtocolConnect *connect,
                        uint32_t cookie)
{
    /* The header is the client's own peer number, with session 0 and no flags. */
    uint16_t header = connect->outgoingPeerID & ENET_HOST_TO_NET_16(ENET_PROTOCOL_MAXIMUM_PEER_ID);
    ENetProtocolDisconnect disconnect = {
        .header = {ENET_PROTOCOL_COMMAND_DISCONNECT | ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED,
                   .channelID = 0xff},
        .data = ENET_HOST_TO_NET_32(cookie),
    };
    uint8_t bytes[sizeof header + sizeof disconnect];
    memcpy(mempcpy(bytes, &header, sizeof header), &disconnect, sizeof disconnect);
    udp_host_reply(challenge->host, bytes, sizeof bytes);
    challenge->cookies_sent++;
}

static bool is_half_open(const ENetPeer *peer)
{
    return peer->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT;
}

static Micros age(const ConnectChallenge *challenge, const ENetPeer *peer, Micros now)
{
    return now - challenge->admissions[peer->incomingPeerID].admitted_at;
}

static uint32_t hash_of(const ConnectChallenge *challenge, ENetAddress address)
{
    return address_hash(challenge->salt, address_from_enet(address).ip);
}

/* Frees a peer that is not a player's, for when none is free. NULL if none may be evicted yet. */
static ENetPeer *evict_peer(ConnectChallenge *challenge, Micros now)
{
    ENetHost *enet = challenge->host->enet;
    uint16_t peer_counts[ADDRESS_BUCKETS] = {0};
    for (size_t id = 0; id < enet->peerCount; id++)
        if (!challenge->admissions[id].kept)
            peer_counts[hash_of(challenge, enet->peers[id].address)]++;

    ENetPeer *victim = NULL;
    int most = 0;
    for (size_t id = 0; id < enet->peerCount; id++) {
        if (challenge->admissions[id].kept)
            continue;
        ENetPeer *peer = &enet->peers[id];
        int count = peer_counts[hash_of(challenge, peer->address)];
        if (!victim || count > most ||
            (count == most && age(challenge, peer, now) > age(challenge, victim, now))) {
            victim = peer;
            most = count;
        }
    }
    int newcomers = peer_counts[hash_of(challenge, enet->receivedAddress)] + 1;
    if (!victim || (most <= newcomers && age(challenge, victim, now) < CROWDED_HANDSHAKE_LIMIT))
        return NULL;
    enet_peer_reset(victim);
    challenge->peers_taken_back++;
    return victim;
}

/* ENet takes the first free peer. NULL if there is none, or if the CONNECT is a repeat. */
static ENetPeer *make_room(ConnectChallenge *challenge, const ENetProtocolConnect *connect,
                           Micros now)
{
    ENetHost *enet = challenge->host->enet;
    ENetPeer *vacant = NULL;
    for (ENetPeer *peer = enet->peers; peer < enet->peers + enet->peerCount; peer++) {
        if (peer->state != ENET_PEER_STATE_DISCONNECTED &&
            peer->address.host == enet->receivedAddress.host &&
            peer->address.port == enet->receivedAddress.port) {
            if (peer->connectID == connect->connectID)
                return NULL;
            /* The client has started again, and answers to its old attempt would end the new. */
            if (is_half_open(peer) &&
                peer->outgoingPeerID == ENET_NET_TO_HOST_16(connect->outgoingPeerID))
                enet_peer_reset(peer);
        }
        if (!vacant && peer->state == ENET_PEER_STATE_DISCONNECTED)
            vacant = peer;
    }
    return vacant ? vacant : evict_peer(challenge, now);
}

ENetPeer *connect_challenge_admit(ConnectChallenge *challenge, ENetProtocolConnect *connect,
                                  Micros now)
{
    Address from = address_from_enet(challenge->host->enet->receivedAddress);
    if (!cookie_is_valid(&challenge->key, ENET_NET_TO_HOST_32(connect->data), from, now)) {
        send_cookie(challenge, connect, cookie_make(&challenge->key, from, now));
        return NULL;
    }
    uint32_t channels = ENET_NET_TO_HOST_32(connect->channelCount);
    if (channels < CHANNEL_COUNT || channels > ENET_PROTOCOL_MAXIMUM_CHANNEL_COUNT)
        return NULL;
    ENetPeer *peer = make_room(challenge, connect, now);
    if (!peer)
        return NULL;
    challenge->admissions[peer->incomingPeerID] = (PeerAdmission){.admitted_at = now};

    /* ENet would take the client's word for the MTU. */
    connect->mtu = ENET_HOST_TO_NET_32(UDP_MTU);
    /* ENet picks the session after this one, or the next. So no connection has session 0, and a
     * cookie that arrives late cannot be taken for the end of one. */
    connect->incomingSessionID = 0;
    return peer;
}

bool connect_challenge_watch(ConnectChallenge *challenge, ENetPeer *peer, Micros now)
{
    if (is_half_open(peer) && age(challenge, peer, now) >= HANDSHAKE_LIMIT)
        enet_peer_reset(peer);
    return is_half_open(peer);
}
