#include "common/net/host.h"

#include "common/net/batch.h"
#include "common/net/gate.h"
#include "common/net/inquiries.h"
#include "common/net/pacing.h"
#include "common/net/server_socket.h"
#include "common/net/wire.h"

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
    Ticket ticket;
    Micros closed_at;
    size_t backlog;
} Slot;

struct Host {
    HostDesc desc;
    Wire wire;
    Batch *batch; /* NULL if everything uses ENet's socket */
    Gate gate;
    Inquiries inquiries;
    Slot *slots;
    Traffic traffic;
    uint64_t queries;
    Micros now, enet_due;
    Micros sweep_at; /* NEVER while every peer is free */
};

/* For a peer that ENet has freed. */
static void release_slot(Host *host, uint32_t id)
{
    SlotPhase was = host->slots[id].phase;
    host->slots[id].phase = SLOT_UNKNOWN;
    if (was == SLOT_OPEN || was == SLOT_BACKLOGGED)
        host->desc.disconnected(host->desc.context, id,
                                was == SLOT_OPEN ? HOST_LOSS_GONE : HOST_LOSS_BACKLOG, host->now);
}

static bool vet(void *context, ENetProtocol *command)
{
    Host *host = context;
    if (screen_kind(command) != ENET_PROTOCOL_COMMAND_CONNECT)
        return true;
    const ENetPeer *peer = gate_admit(&host->gate, &command->connect, host->now);
    if (!peer)
        return false;
    release_slot(host, peer->incomingPeerID);
    host->wire.handshaking = true;
    host->sweep_at = MIN(host->sweep_at, host->now + SWEEP_PERIOD);
    return true;
}

static void on_queried(void *context, Address from, const uint8_t *bytes, size_t size)
{
    Host *host = context;
    uint8_t answer[QUERY_MAX_BYTES];
    size = inquiries_answer(&host->inquiries, &host->desc, from, query_read(bytes, size), answer,
                            host->now);
    if (size > 0)
        wire_reply(host->wire.enet, answer, size);
    host->queries++;
}

static void on_connected(void *context, ENetPeer *peer)
{
    Host *host = context;
    host->slots[peer->incomingPeerID].phase = SLOT_OPEN;
    host->slots[peer->incomingPeerID].ticket = express_ticket(peer);
    host->desc.connected(host->desc.context, peer->incomingPeerID, wire_address(peer->address),
                         host->now);
}

static void on_received(void *context, ENetPeer *peer, Channel channel, const uint8_t *bytes,
                        size_t size)
{
    Host *host = context;
    if (host->slots[peer->incomingPeerID].phase == SLOT_OPEN)
        host->desc.received(host->desc.context, peer->incomingPeerID, channel, bytes, size,
                            host->now);
}

static void on_express(void *context, ENetAddress from, const uint8_t *datagram, size_t size)
{
    Host *host = context;
    uint32_t id = express_peer(datagram);
    if (id >= host->desc.peers || !express_matches(&host->slots[id].ticket, datagram, from))
        host->wire.screened_out++;
    else if (host->slots[id].phase == SLOT_OPEN)
        host->desc.received(host->desc.context, id, CHANNEL_STATE, datagram + EXPRESS_HEADER_BYTES,
                            size - EXPRESS_HEADER_BYTES, host->now);
}

static void on_disconnected(void *context, ENetPeer *peer, uint32_t data)
{
    (void)data;
    release_slot(context, peer->incomingPeerID);
}

static void transport_send(void *context, uint32_t peer, Channel channel, const uint8_t *bytes,
                           size_t size)
{
    Host *host = context;
    ASSERT(peer < host->desc.peers);
    Slot *slot = &host->slots[peer];
    if (slot->phase != SLOT_OPEN)
        return;
    if (channel == CHANNEL_STATE && host->batch)
        batch_send(host->batch, &slot->ticket, bytes, size);
    else if (channel == CHANNEL_STATE)
        wire_send_state(&host->wire, &slot->ticket, bytes, size);
    else if (!wire_send_control(&host->wire, &host->wire.enet->peers[peer], &slot->backlog, bytes,
                                size))
        slot->phase = SLOT_BACKLOGGED;
}

static void transport_close(void *context, uint32_t peer)
{
    Host *host = context;
    ASSERT(peer < host->desc.peers);
    Slot *slot = &host->slots[peer];
    if (slot->phase != SLOT_OPEN && slot->phase != SLOT_BACKLOGGED)
        return;
    slot->phase = SLOT_CLOSING;
    slot->closed_at = host->now;
    host->gate.passes[peer].kept = false;
    enet_peer_disconnect_later(&host->wire.enet->peers[peer], 0);
    host->wire.queued = true;
}

static void transport_keep(void *context, uint32_t peer)
{
    Host *host = context;
    ASSERT(peer < host->desc.peers);
    host->gate.passes[peer].kept = true;
}

static bool is_given_up(const Slot *slot, Micros now)
{
    return slot->phase == SLOT_BACKLOGGED ||
           (slot->phase == SLOT_CLOSING && now - slot->closed_at >= LINGER);
}

/* The timers that ENet lacks. One scan costs less than a single call of ENet's, which makes two. */
static void sweep(Host *host)
{
    bool in_use = false, handshaking = false;
    for (uint32_t id = 0; id < host->desc.peers; id++) {
        ENetPeer *peer = &host->wire.enet->peers[id];
        if (peer->state == ENET_PEER_STATE_DISCONNECTED)
            continue;
        handshaking |= gate_watch(&host->gate, peer, host->now);
        if (is_given_up(&host->slots[id], host->now)) {
            enet_peer_disconnect_now(peer, 0);
            release_slot(host, id);
        }
        pacing_hurry(peer);
        in_use |= peer->state != ENET_PEER_STATE_DISCONNECTED;
    }
    host->wire.handshaking = handshaking;
    host->sweep_at = in_use ? host->now + SWEEP_PERIOD : NEVER;
}

Host *host_create(const HostDesc *desc)
{
    Host *host = allocate(1, sizeof *host);
    if (!wire_open(&host->wire, &(WireDesc){.bind = desc->bind,
                                            .peers = desc->peers,
                                            .max_ahead = MAX_AHEAD,
                                            .context = host,
                                            .vet = vet,
                                            .queried = on_queried,
                                            .express = on_express,
                                            .connected = on_connected,
                                            .received = on_received,
                                            .disconnected = on_disconnected})) {
        free(host);
        return NULL;
    }
    host->desc = *desc;
    host->slots = allocate(desc->peers, sizeof(Slot));
    host->sweep_at = NEVER;
    gate_init(&host->gate, host->wire.enet);
    inquiries_init(&host->inquiries);
    if (desc->batched)
        host->batch = batch_create(host->wire.enet->socket, &host->traffic);
    int sockets[HOST_MAX_SOCKETS];
    for (size_t i = host_sockets(host, sockets); i-- > 0;) {
        server_socket_grow_buffers(sockets[i], HOST_WANTED_BUFFER_BYTES);
        server_socket_filter_sizes(sockets[i], sizeof(ENetProtocolHeader), SCREEN_MTU);
    }
    return host;
}

void host_destroy(Host *host)
{
    if (!host)
        return;
    for (uint32_t id = 0; id < host->desc.peers; id++)
        enet_peer_disconnect_now(&host->wire.enet->peers[id], 0);
    batch_destroy(host->batch);
    wire_close(&host->wire);
    gate_destroy(&host->gate);
    free(host->slots);
    free(host);
}

ServerTransport host_transport(Host *host)
{
    return (ServerTransport){host, transport_send, transport_close, transport_keep};
}

void host_receive(Host *host, Micros now)
{
    host->now = now;
    uint64_t datagrams = host->wire.enet->totalReceivedPackets;
    wire_receive(&host->wire, now);
    datagrams = host->wire.enet->totalReceivedPackets - datagrams;
    host->enet_due = datagrams > FLOODED_DATAGRAMS ? now : now + ENET_PERIOD;
    if (host->batch)
        batch_receive(host->batch, on_express, host);
    /* After reading, so that a stall of ours is not held against a peer whose answer is here. */
    if (now >= host->sweep_at)
        sweep(host);
}

void host_receive_lightly(Host *host, Micros now)
{
    host->now = now;
    if (host->batch && now < host->enet_due)
        batch_receive(host->batch, on_express, host);
    else
        host_receive(host, now);
}

void host_flush(Host *host, Micros now)
{
    host->now = now;
    wire_flush(&host->wire, now);
    if (host->batch)
        batch_flush(host->batch);
    wire_collect_traffic(&host->wire, &host->traffic, true);
}

Micros host_deadline(const Host *host)
{
    /* With this slack, a server that is ticking never wakes just to sweep. */
    return host->sweep_at == NEVER ? NEVER : host->sweep_at + SWEEP_PERIOD;
}

HostStats host_stats(const Host *host)
{
    uint64_t kernel_drops = 0;
    int sockets[HOST_MAX_SOCKETS];
    for (size_t i = host_sockets(host, sockets); i-- > 0;)
        kernel_drops += server_socket_drops(sockets[i]);
    return (HostStats){
        .traffic = host->traffic,
        .kernel_drops = kernel_drops,
        .screened_out = host->wire.screened_out,
        .cookies_sent = host->gate.cookies_sent,
        .peers_taken_back = host->gate.peers_taken_back,
        .queries = host->queries,
    };
}

Address host_address(const Host *host)
{
    return wire_address(host->wire.enet->address);
}

size_t host_sockets(const Host *host, int sockets[HOST_MAX_SOCKETS])
{
    sockets[0] = host->wire.enet->socket;
    sockets[1] = host->batch ? batch_socket(host->batch) : -1;
    return host->batch ? 2 : 1;
}

size_t host_receive_buffer_bytes(const Host *host)
{
    return server_socket_receive_buffer_bytes(host->wire.enet->socket);
}
