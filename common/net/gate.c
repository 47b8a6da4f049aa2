#include "common/net/gate.h"

#include "common/base/address_buckets.h"
#include "common/net/wire.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#define HANDSHAKE_LIMIT (3 * SECOND)
/* How long a peer is safe from newcomers whose address holds as many. */
#define CROWDED_HANDSHAKE_LIMIT (100 * MILLISECOND)

void gate_init(Gate *gate, ENetHost *enet)
{
    *gate = (Gate){.enet = enet, .key = cookie_key_new()};
    gate->passes = allocate(enet->peerCount, sizeof(Pass));
    randombytes_buf(&gate->salt, sizeof gate->salt);
}

void gate_destroy(Gate *gate)
{
    free(gate->passes);
}

static void send_cookie(Gate *gate, const ENetProtocolConnect *connect, uint32_t cookie)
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
    wire_reply(gate->enet, bytes, sizeof bytes);
    gate->cookies_sent++;
}

static bool is_half_open(const ENetPeer *peer)
{
    return peer->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT;
}

static Micros age(const Gate *gate, const ENetPeer *peer, Micros now)
{
    return now - gate->passes[peer->incomingPeerID].admitted_at;
}

static uint32_t hash_of(const Gate *gate, ENetAddress address)
{
    return address_hash(gate->salt, wire_address(address).ip);
}

/* For when no peer is free. */
static ENetPeer *take_back(Gate *gate, Micros now)
{
    ENetHost *enet = gate->enet;
    uint16_t held[ADDRESS_BUCKETS] = {0};
    for (size_t id = 0; id < enet->peerCount; id++)
        if (!gate->passes[id].kept)
            held[hash_of(gate, enet->peers[id].address)]++;

    ENetPeer *victim = NULL;
    int most = 0;
    for (size_t id = 0; id < enet->peerCount; id++) {
        if (gate->passes[id].kept)
            continue;
        ENetPeer *peer = &enet->peers[id];
        int count = held[hash_of(gate, peer->address)];
        if (!victim || count > most ||
            (count == most && age(gate, peer, now) > age(gate, victim, now))) {
            victim = peer;
            most = count;
        }
    }
    int newcomers = held[hash_of(gate, enet->receivedAddress)] + 1;
    if (!victim || (most <= newcomers && age(gate, victim, now) < CROWDED_HANDSHAKE_LIMIT))
        return NULL;
    enet_peer_reset(victim);
    gate->peers_taken_back++;
    return victim;
}

/* ENet takes the first free peer. NULL if there is none, or if the CONNECT is a repeat. */
static ENetPeer *make_room(Gate *gate, const ENetProtocolConnect *connect, Micros now)
{
    ENetHost *enet = gate->enet;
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
    return vacant ? vacant : take_back(gate, now);
}

ENetPeer *gate_admit(Gate *gate, ENetProtocolConnect *connect, Micros now)
{
    Address from = wire_address(gate->enet->receivedAddress);
    if (!cookie_is_valid(&gate->key, ENET_NET_TO_HOST_32(connect->data), from, now)) {
        send_cookie(gate, connect, cookie_make(&gate->key, from, now));
        return NULL;
    }
    uint32_t channels = ENET_NET_TO_HOST_32(connect->channelCount);
    if (channels < CHANNEL_COUNT || channels > ENET_PROTOCOL_MAXIMUM_CHANNEL_COUNT)
        return NULL;
    ENetPeer *peer = make_room(gate, connect, now);
    if (!peer)
        return NULL;
    gate->passes[peer->incomingPeerID] = (Pass){.admitted_at = now};

    /* ENet would take the client's word for the MTU. */
    connect->mtu = ENET_HOST_TO_NET_32(SCREEN_MTU);
    /* ENet picks the session after this one, or the next. So no connection has session 0, and a
     * cookie that arrives late cannot be taken for the end of one. */
    connect->incomingSessionID = 0;
    return peer;
}

bool gate_watch(Gate *gate, ENetPeer *peer, Micros now)
{
    if (is_half_open(peer) && age(gate, peer, now) >= HANDSHAKE_LIMIT)
        enet_peer_reset(peer);
    return is_half_open(peer);
}
