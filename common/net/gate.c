#include "common/net/gate.h"

#include "common/net/wire.h"

#include <stdlib.h>

#define HANDSHAKE_LIMIT (3 * SECOND)
/* How long a handshake keeps its peer when others are waiting for one. */
#define CROWDED_HANDSHAKE_LIMIT (100 * MILLISECOND)

void gate_init(Gate *gate, ENetHost *enet)
{
    *gate = (Gate){enet, cookie_key_new(), allocate(enet->peerCount, sizeof(Micros))};
}

void gate_destroy(Gate *gate)
{
    free(gate->admitted_at);
}

static void send_cookie(const Gate *gate, const ENetProtocolConnect *connect, uint32_t cookie)
{
    /* The header is the client's own peer number, with session 0 and no flags. */
    uint16_t header = connect->outgoingPeerID & ENET_HOST_TO_NET_16(ENET_PROTOCOL_MAXIMUM_PEER_ID);
    ENetProtocolDisconnect disconnect = {
        .header = {ENET_PROTOCOL_COMMAND_DISCONNECT | ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED,
                   .channelID = 0xff},
        .data = ENET_HOST_TO_NET_32(cookie),
    };
    const ENetBuffer parts[] = {{.data = &header, .dataLength = sizeof header},
                                {.data = &disconnect, .dataLength = sizeof disconnect}};
    enet_socket_send(gate->enet->socket, &gate->enet->receivedAddress, parts, COUNT_OF(parts));
}

static bool is_half_open(const ENetPeer *peer)
{
    return peer->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT;
}

static Micros age(const Gate *gate, const ENetPeer *peer, Micros now)
{
    return now - gate->admitted_at[peer->incomingPeerID];
}

/* The peer that ENet will give this CONNECT, which is the first free one. NULL if there is none, or
 * if the CONNECT is a repeat. */
static ENetPeer *make_room(Gate *gate, const ENetProtocolConnect *connect, Micros now)
{
    ENetHost *enet = gate->enet;
    ENetPeer *vacant = NULL, *slowest = NULL;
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
        if (is_half_open(peer) && (!slowest || age(gate, peer, now) > age(gate, slowest, now)))
            slowest = peer;
    }
    if (vacant || !slowest || age(gate, slowest, now) < CROWDED_HANDSHAKE_LIMIT)
        return vacant;
    enet_peer_reset(slowest);
    return slowest;
}

bool gate_admit(Gate *gate, ENetProtocolConnect *connect, Micros now)
{
    Address from = wire_address(gate->enet->receivedAddress);
    if (!cookie_is_valid(&gate->key, ENET_NET_TO_HOST_32(connect->data), from, now)) {
        send_cookie(gate, connect, cookie_make(&gate->key, from, now));
        return false;
    }
    uint32_t channels = ENET_NET_TO_HOST_32(connect->channelCount);
    if (channels < CHANNEL_COUNT || channels > ENET_PROTOCOL_MAXIMUM_CHANNEL_COUNT)
        return false;
    const ENetPeer *peer = make_room(gate, connect, now);
    if (!peer)
        return false;
    gate->admitted_at[peer->incomingPeerID] = now;

    /* ENet would take the client's word for the MTU. */
    connect->mtu = ENET_HOST_TO_NET_32(SCREEN_MTU);
    /* ENet picks the session after this one, or the next. So no connection has session 0, and a
     * cookie that arrives late cannot be taken for the end of one. */
    connect->incomingSessionID = 0;
    return true;
}

bool gate_watch(Gate *gate, ENetPeer *peer, Micros now)
{
    if (is_half_open(peer) && age(gate, peer, now) >= HANDSHAKE_LIMIT)
        enet_peer_reset(peer);
    return is_half_open(peer);
}
