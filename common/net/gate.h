/* Private to common/net: decides which CONNECTs get one of the server's peers.
 *
 * Left alone, ENet gives a peer to any CONNECT and answers it for half a minute, so forged senders
 * could fill the server and aim its answers at a victim. Here a CONNECT must carry a cookie. One
 * that does not is answered with a smaller datagram, a DISCONNECT whose data is the cookie, and is
 * forgotten. A stock ENet client sees a disconnect event, and connects again with that data. */
#pragma once

#include "common/net/cookie.h"

#include <enet/enet.h>

typedef struct Gate {
    ENetHost *enet;
    CookieKey key;
    Micros *admitted_at; /* for each peer */
} Gate;

void gate_init(Gate *gate, ENetHost *enet);
void gate_destroy(Gate *gate);

/* Whether ENet may see the CONNECT that it has just received, which this may change. */
bool gate_admit(Gate *gate, ENetProtocolConnect *connect, Micros now);

/* Frees the peer if its handshake has taken too long. Gives whether it is still in one. */
bool gate_watch(Gate *gate, ENetPeer *peer, Micros now);
