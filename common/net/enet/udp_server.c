#include "common/net/enet/udp_server.h"

#include "common/net/a2s/responder.h"
#include "common/net/enet/batch.h"
#include "common/net/enet/connect_challenge.h"
#include "common/net/enet/server_socket.h"
#include "common/net/enet/tuning.h"
#include "common/net/enet/udp_host.h"

#include <stdlib.h>

/* How long a closed connection has to acknowledge its goodbye. */
#define LINGER (2 * SECOND)
#define SWEEP_PERIOD (20 * MILLISECOND)
/* Just under a tick. */
#define ENET_PERIOD (15 * MILLISECOND)

/* Clients send little that is reliable: a join, and chat. */
enum { MAX_AHEAD = 64 };
/* After reading this many, ENet gets its next turn at once, lest its socket overflow. */
enum { FLOODED_DATAGRAMS = 128 };

/* A peer as the server's core knows it. */
typedef enum SlotPhase {
    SLOT_UNKNOWN, /* free, or still in its handshake */
    SLOT_OPEN,
    SLOT_BACKLOGGED, /* given up, and the core has yet to be told */
    SLOT_CLOSING,    /* the core has forgotten it, but ENet is still delivering the goodbye */
} SlotPhase;

typedef struct Slot {
    SlotPhase phase;
    PeerRoute route;
    Micros closed_at;
    size_t backlog;
} Slot;

struct UdpServer {
    UdpServerDesc desc;
    UdpHost host;
    Batch *batch; /* NULL if everything uses ENet's socket */
    ConnectChallenge challenge;
    A2sResponder responder;
    Slot *slots;
    Traffic traffic;
    uint64_t queries;
    Micros now, enet_due;
    Micros sweep_at; /* NEVER while every peer is free */
};

/* For a peer that ENet has freed. */
static void release_slot(UdpServer *udp, uint32_t id)
{
    SlotPhase was = udp->slots[id].phase;
    udp->slots[id].phase = SLOT_UNKNOWN;
    if (was == SLOT_OPEN || was == SLOT_BACKLOGGED)
        udp->desc.disconnected(udp->desc.context, id,
                               was == SLOT_OPEN ? PEER_LOSS_GONE : PEER_LOSS_BACKLOG, udp->now);
}

static bool vet(void *context, ENetProtocol *command)
{
    UdpServer *udp = context;
    if (command_kind(command) != ENET_PROTOCOL_COMMAND_CONNECT)
        return true;
    const ENetPeer *peer = connect_challenge_admit(&udp->challenge, &command->connect, udp->now);
    if (!peer)
        return false;
    release_slot(udp, peer->incomingPeerID);
    udp->host.handshaking = true;
    udp->sweep_at = MIN(udp->sweep_at, udp->now + SWEEP_PERIOD);
    return true;
}

static void on_queried(void *context, Address from, const uint8_t *bytes, size_t size)
{
    UdpServer *udp = context;
    uint8_t answer[QUERY_MAX_BYTES];
    size = a2s_responder_answer(&udp->responder, from, query_read(bytes, size), answer, udp->now);
    if (size > 0)
        udp_host_reply(udp->host.enet, answer, size);
    udp->queries++;
}

static void on_connected(void *context, ENetPeer *peer)
{
    UdpServer *udp = context;
    udp->slots[peer->incomingPeerID].phase = SLOT_OPEN;
    udp->slots[peer->incomingPeerID].route = fast_path_route(peer);
    udp->desc.connected(udp->desc.context, peer->incomingPeerID, address_from_enet(peer->address),
                        udp->now);
}

static void on_received(void *context, ENetPeer *peer, Channel channel, const uint8_t *bytes,
                        size_t size)
{
    UdpServer *udp = context;
    if (udp->slots[peer->incomingPeerID].phase == SLOT_OPEN)
        udp->desc.received(udp->desc.context, peer->incomingPeerID, channel, bytes, size, udp->now);
}

static void on_fast_path(void *context, ENetAddress from, const uint8_t *datagram, size_t size)
{
    UdpServer *udp = context;
    uint32_t id = fast_path_peer(datagram);
    if (id >= udp->desc.peers || !fast_path_matches(&udp->slots[id].route, datagram, from))
        udp->host.filtered_out++;
    else if (udp->slots[id].phase == SLOT_OPEN)
        udp->desc.received(udp->desc.context, id, CHANNEL_STATE, datagram + FAST_PATH_HEADER_BYTES,
                           size - FAST_PATH_HEADER_BYTES, udp->now);
}

static void on_disconnected(void *context, ENetPeer *peer, uint32_t data)
{
    (void)data;
    release_slot(context, peer->incomingPeerID);
}

static void transport_send(void *context, uint32_t peer, Channel channel, const uint8_t *bytes,
                           size_t size)
{
    UdpServer *udp = context;
    ASSERT(peer < udp->desc.peers);
    Slot *slot = &udp->slots[peer];
    if (slot->phase != SLOT_OPEN)
        return;
    if (channel == CHANNEL_STATE && udp->batch)
        batch_send(udp->batch, &slot->route, bytes, size);
    else if (channel == CHANNEL_STATE)
        udp_host_send_state(&udp->host, &slot->route, bytes, size);
    else if (!udp_host_send_control(&udp->host, &udp->host.enet->peers[peer], &slot->backlog, bytes,
                                    size))
        slot->phase = SLOT_BACKLOGGED;
}

static void transport_close(void *context, uint32_t peer)
{
    UdpServer *udp = context;
    ASSERT(peer < udp->desc.peers);
    Slot *slot = &udp->slots[peer];
    if (slot->phase != SLOT_OPEN && slot->phase != SLOT_BACKLOGGED)
        return;
    slot->phase = SLOT_CLOSING;
    slot->closed_at = udp->now;
    udp->challenge.admissions[peer].kept = false;
    enet_peer_disconnect_later(&udp->host.enet->peers[peer], 0);
    udp->host.queued = true;
}

static void transport_keep(void *context, uint32_t peer)
{
    UdpServer *udp = context;
    ASSERT(peer < udp->desc.peers);
    udp->challenge.admissions[peer].kept = true;
}

static bool is_given_up(const Slot *slot, Micros now)
{
    return slot->phase == SLOT_BACKLOGGED ||
           (slot->phase == SLOT_CLOSING && now - slot->closed_at >= LINGER);
}

/* The timers that ENet lacks. One scan costs less than a single call of ENet's, which makes two. */
static void sweep(UdpServer *udp)
{
    bool in_use = false, handshaking = false;
    for (uint32_t id = 0; id < udp->desc.peers; id++) {
        ENetPeer *peer = &udp->host.enet->peers[id];
        if (peer->state == ENET_PEER_STATE_DISCONNECTED)
            continue;
        handshaking |= connect_challenge_watch(&udp->challenge, peer, udp->now);
        if (is_given_up(&udp->slots[id], udp->now)) {
            enet_peer_disconnect_now(peer, 0);
            release_slot(udp, id);
        }
        tuning_hurry(peer);
        in_use |= peer->state != ENET_PEER_STATE_DISCONNECTED;
    }
    udp->host.handshaking = handshaking;
    udp->sweep_at = in_use ? udp->now + SWEEP_PERIOD : NEVER;
}

UdpServer *udp_server_create(const UdpServerDesc *desc)
{
    UdpServer *udp = allocate(1, sizeof *udp);
    if (!udp_host_open(&udp->host, &(UdpHostDesc){.bind = desc->bind,
                                                  .peers = desc->peers,
                                                  .max_ahead = MAX_AHEAD,
                                                  .context = udp,
                                                  .vet = vet,
                                                  .queried = on_queried,
                                                  .fast_path = on_fast_path,
                                                  .connected = on_connected,
                                                  .received = on_received,
                                                  .disconnected = on_disconnected})) {
        free(udp);
        return NULL;
    }
    udp->desc = *desc;
    udp->slots = allocate(desc->peers, sizeof(Slot));
    udp->sweep_at = NEVER;
    connect_challenge_init(&udp->challenge, udp->host.enet);
    a2s_responder_init(&udp->responder,
                       (A2sResponderDesc){desc->context, desc->describe, desc->list_players});
    if (desc->batched)
        udp->batch = batch_create(udp->host.enet->socket, &udp->traffic);
    int sockets[UDP_SERVER_MAX_SOCKETS];
    for (size_t i = udp_server_sockets(udp, sockets); i-- > 0;) {
        server_socket_grow_buffers(sockets[i], UDP_SERVER_WANTED_BUFFER_BYTES);
        server_socket_filter_sizes(sockets[i], sizeof(ENetProtocolHeader), UDP_MTU);
    }
    return udp;
}

void udp_server_destroy(UdpServer *udp)
{
    if (!udp)
        return;
    for (uint32_t id = 0; id < udp->desc.peers; id++)
        enet_peer_disconnect_now(&udp->host.enet->peers[id], 0);
    batch_destroy(udp->batch);
    udp_host_close(&udp->host);
    connect_challenge_destroy(&udp->challenge);
    free(udp->slots);
    free(udp);
}

ServerTransport udp_server_transport(UdpServer *udp)
{
    return (ServerTransport){udp, transport_send, transport_close, transport_keep};
}

void udp_server_receive(UdpServer *udp, Micros now)
{
    udp->now = now;
    uint64_t datagrams = udp->host.enet->totalReceivedPackets;
    udp_host_receive(&udp->host, now);
    datagrams = udp->host.enet->totalReceivedPackets - datagrams;
    udp->enet_due = datagrams > FLOODED_DATAGRAMS ? now : now + ENET_PERIOD;
    if (udp->batch)
        batch_receive(udp->batch, on_fast_path, udp);
    /* After reading, so that a stall of ours is not held against a peer whose answer is here. */
    if (now >= udp->sweep_at)
        sweep(udp);
}

void udp_server_receive_lightly(UdpServer *udp, Micros now)
{
    udp->now = now;
    if (udp->batch && now < udp->enet_due)
        batch_receive(udp->batch, on_fast_path, udp);
    else
        udp_server_receive(udp, now);
}

void udp_server_flush(UdpServer *udp, Micros now)
{
    udp->now = now;
    udp_host_flush(&udp->host, now);
    if (udp->batch)
        batch_flush(udp->batch);
    udp_host_collect_traffic(&udp->host, &udp->traffic, true);
}

Micros udp_server_deadline(const UdpServer *udp)
{
    /* With this slack, a server that is ticking never wakes just to sweep. */
    return udp->sweep_at == NEVER ? NEVER : udp->sweep_at + SWEEP_PERIOD;
}

UdpServerStats udp_server_stats(const UdpServer *udp)
{
    uint64_t kernel_drops = 0;
    int sockets[UDP_SERVER_MAX_SOCKETS];
    for (size_t i = udp_server_sockets(udp, sockets); i-- > 0;)
        kernel_drops += server_socket_drops(sockets[i]);
    return (UdpServerStats){
        .traffic = udp->traffic,
        .kernel_drops = kernel_drops,
        .filtered_out = udp->host.filtered_out,
        .cookies_sent = udp->challenge.cookies_sent,
        .peers_taken_back = udp->challenge.peers_taken_back,
        .queries = udp->queries,
    };
}

Address udp_server_address(const UdpServer *udp)
{
    return address_from_enet(udp->host.enet->address);
}

size_t udp_server_sockets(const UdpServer *udp, int sockets[UDP_SERVER_MAX_SOCKETS])
{
    sockets[0] = udp->host.enet->socket;
    sockets[1] = udp->batch ? batch_socket(udp->batch) : -1;
    return udp->batch ? 2 : 1;
}

size_t udp_server_receive_buffer_bytes(const UdpServer *udp)
{
    return server_socket_receive_buffer_bytes(udp->host.enet->socket);
}
