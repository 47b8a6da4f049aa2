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
/* How long a player's DISCONNECT waits for a goodbye that it may have overtaken. Release 0.1.0
 * sends the two back to back. */
#define REORDER_WAIT (250 * MILLISECOND)
#define SWEEP_PERIOD (20 * MILLISECOND)
/* Just under a tick. */
#define ENET_PERIOD (15 * MILLISECOND)

/* Clients send little that is reliable: a join, and chat. */
enum { MAX_AHEAD = 64 };
/* After reading this many datagrams, ENet gets its next turn at once, lest its socket overflow. */
enum { FLOODED_DATAGRAMS = 128 };

/* A peer as the server's core knows it. */
typedef enum PeerSlotPhase {
    SLOT_UNKNOWN, /* free, or still in its handshake */
    SLOT_OPEN,
    SLOT_HUNG_UP,    /* its DISCONNECT has come, and neither ENet nor the core has been told */
    SLOT_BACKLOGGED, /* given up, and not yet reported to the core */
    SLOT_CLOSING,    /* the core has forgotten it, but ENet is still delivering the goodbye */
} PeerSlotPhase;

typedef struct PeerSlot {
    PeerSlotPhase phase;
    PeerRoute route;
    Micros give_up_at; /* once it has hung up or is closing */
    size_t backlog;
} PeerSlot;

struct UdpServer {
    UdpServerDesc desc;
    UdpHost host;
    DatagramBatch *batch; /* NULL if everything uses ENet's socket */
    ConnectChallenge challenge;
    A2sResponder responder;
    PeerSlot *slots;
    Traffic traffic;
    uint64_t queries;
    Micros now, enet_due;
    Micros sweep_at; /* NEVER while every peer is free */
};

/* For a peer that ENet has freed. */
static void release_slot(UdpServer *server, uint32_t id)
{
    PeerSlotPhase was = server->slots[id].phase;
    server->slots[id].phase = SLOT_UNKNOWN;
    if (was != SLOT_UNKNOWN && was != SLOT_CLOSING)
        server->desc.events.disconnected(
            server->desc.events.context, id,
            was == SLOT_BACKLOGGED ? PEER_LOSS_BACKLOG : PEER_LOSS_GONE, server->now);
}

/* Gives whether ENet must not see the DISCONNECT that it has just received, since it would take
 * nothing more from that peer. One whose sender waits for an answer is not put off. */
static bool put_off_disconnect(UdpServer *server, const ENetProtocol *command)
{
    const uint8_t *datagram = server->host.enet->receivedData;
    unsigned header = (unsigned)datagram[0] << 8 | datagram[1];
    uint32_t id = header & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    PeerSlot *slot = &server->slots[id];
    if (slot->phase == SLOT_OPEN && server->challenge.admissions[id].kept &&
        (header & ~(unsigned)ENET_PROTOCOL_HEADER_FLAG_MASK) == slot->route.incoming &&
        !(command->header.command & ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE)) {
        slot->phase = SLOT_HUNG_UP;
        slot->give_up_at = server->now + REORDER_WAIT;
    }
    return slot->phase == SLOT_HUNG_UP;
}

static bool allow_handshake(void *context, ENetProtocol *command)
{
    UdpServer *server = context;
    if (command_kind(command) == ENET_PROTOCOL_COMMAND_DISCONNECT)
        return !put_off_disconnect(server, command);
    if (command_kind(command) != ENET_PROTOCOL_COMMAND_CONNECT)
        return true;
    const ENetPeer *peer =
        connect_challenge_admit(&server->challenge, &command->connect, server->now);
    if (!peer)
        return false;
    release_slot(server, peer->incomingPeerID);
    source_addresses_admit(server->host.sources, peer, &command->connect);
    server->host.handshaking = true;
    server->sweep_at = MIN(server->sweep_at, server->now + SWEEP_PERIOD);
    return true;
}

static void on_queried(void *context, Address from, const uint8_t *bytes, size_t size)
{
    UdpServer *server = context;
    uint8_t answer[QUERY_MAX_BYTES];
    size = a2s_responder_answer(&server->responder, from, query_read(bytes, size), answer,
                                server->now);
    if (size > 0)
        udp_host_reply(&server->host, answer, size);
    server->queries++;
}

static void on_connected(void *context, ENetPeer *peer)
{
    UdpServer *server = context;
    PeerSlot *slot = &server->slots[peer->incomingPeerID];
    slot->phase = SLOT_OPEN;
    slot->route = fast_path_route(peer);
    slot->route.source = source_addresses_of(server->host.sources, peer);
    server->desc.events.connected(server->desc.events.context, peer->incomingPeerID,
                                  address_from_enet(peer->address), server->now);
}

static void on_received(void *context, ENetPeer *peer, Channel channel, const uint8_t *bytes,
                        size_t size)
{
    UdpServer *server = context;
    PeerSlotPhase phase = server->slots[peer->incomingPeerID].phase;
    if (phase == SLOT_OPEN || phase == SLOT_HUNG_UP)
        server->desc.events.received(server->desc.events.context, peer->incomingPeerID, channel,
                                     bytes, size, server->now);
}

static void expect_peers(void *context, const uint32_t *peers, size_t count)
{
    const UdpServer *server = context;
    for (size_t i = 0; i < count; i++)
        if (peers[i] < server->desc.peers)
            prefetch(&server->slots[peers[i]], 1);
    if (server->desc.events.prefetch)
        server->desc.events.prefetch(server->desc.events.context, peers, count);
}

static void on_fast_path(void *context, ENetAddress from, const uint8_t *datagram, size_t size)
{
    UdpServer *server = context;
    uint32_t id = fast_path_peer(datagram);
    if (id >= server->desc.peers || !fast_path_matches(&server->slots[id].route, datagram, from))
        server->host.filtered_out++;
    else if (server->slots[id].phase == SLOT_OPEN)
        server->desc.events.received(server->desc.events.context, id, CHANNEL_STATE,
                                     datagram + FAST_PATH_HEADER_BYTES,
                                     size - FAST_PATH_HEADER_BYTES, server->now);
}

static void on_disconnected(void *context, ENetPeer *peer, uint32_t data)
{
    (void)data;
    release_slot(context, peer->incomingPeerID);
}

static void transport_send(void *context, uint32_t peer, Channel channel, const uint8_t *bytes,
                           size_t size)
{
    UdpServer *server = context;
    ASSERT(peer < server->desc.peers);
    PeerSlot *slot = &server->slots[peer];
    if (slot->phase != SLOT_OPEN)
        return;
    if (channel == CHANNEL_STATE && server->batch)
        batch_send(server->batch, &slot->route, bytes, size);
    else if (channel == CHANNEL_STATE)
        udp_host_send_state(&server->host, &slot->route, bytes, size);
    else if (!udp_host_send_control(&server->host, &server->host.enet->peers[peer], &slot->backlog,
                                    bytes, size))
        slot->phase = SLOT_BACKLOGGED;
}

static void transport_close(void *context, uint32_t peer)
{
    UdpServer *server = context;
    ASSERT(peer < server->desc.peers);
    PeerSlot *slot = &server->slots[peer];
    if (slot->phase == SLOT_HUNG_UP) {
        enet_peer_reset(&server->host.enet->peers[peer]);
        slot->phase = SLOT_UNKNOWN;
    }
    if (slot->phase != SLOT_OPEN && slot->phase != SLOT_BACKLOGGED)
        return;
    slot->phase = SLOT_CLOSING;
    slot->give_up_at = server->now + LINGER;
    server->challenge.admissions[peer].kept = false;
    enet_peer_disconnect_later(&server->host.enet->peers[peer], 0);
    server->host.queued = true;
}

static void transport_keep(void *context, uint32_t peer)
{
    UdpServer *server = context;
    ASSERT(peer < server->desc.peers);
    server->challenge.admissions[peer].kept = true;
}

static void transport_shorten_headers(void *context, uint32_t peer)
{
    UdpServer *server = context;
    ASSERT(peer < server->desc.peers);
    server->slots[peer].route.has_short_header = true;
}

static bool is_given_up(const PeerSlot *slot, Micros now)
{
    return slot->phase == SLOT_BACKLOGGED ||
           ((slot->phase == SLOT_CLOSING || slot->phase == SLOT_HUNG_UP) &&
            now >= slot->give_up_at);
}

/* The timers that ENet lacks. One scan costs less than a single call of ENet's, which makes two. */
static void sweep(UdpServer *server)
{
    bool in_use = false, handshaking = false;
    for (uint32_t id = 0; id < server->desc.peers; id++) {
        ENetPeer *peer = &server->host.enet->peers[id];
        if (peer->state == ENET_PEER_STATE_DISCONNECTED)
            continue;
        handshaking |= connect_challenge_watch(&server->challenge, peer, server->now);
        if (is_given_up(&server->slots[id], server->now)) {
            enet_peer_disconnect_now(peer, 0);
            release_slot(server, id);
        }
        tuning_shorten_resends(peer);
        in_use |= peer->state != ENET_PEER_STATE_DISCONNECTED;
    }
    server->host.handshaking = handshaking;
    server->sweep_at = in_use ? server->now + SWEEP_PERIOD : NEVER;
}

UdpServer *udp_server_create(const UdpServerDesc *desc)
{
    UdpServer *server = allocate(1, sizeof *server);
    if (!udp_host_open(&server->host, &(UdpHostDesc){.bind = desc->bind,
                                                     .peers = desc->peers,
                                                     .max_ahead = MAX_AHEAD,
                                                     .context = server,
                                                     .allow_handshake = allow_handshake,
                                                     .queried = on_queried,
                                                     .fast_path = on_fast_path,
                                                     .connected = on_connected,
                                                     .received = on_received,
                                                     .disconnected = on_disconnected})) {
        free(server);
        return NULL;
    }
    server->desc = *desc;
    server->slots = allocate(desc->peers, sizeof(PeerSlot));
    server->sweep_at = NEVER;
    if (ip_is_any(desc->bind.ip))
        server->host.sources = source_addresses_create(server->host.enet);
    connect_challenge_init(&server->challenge, &server->host);
    a2s_responder_init(&server->responder, (A2sResponderDesc){desc->events.context, desc->describe,
                                                              desc->list_players});
    if (desc->batched)
        server->batch = batch_create(server->host.enet->socket, &server->traffic);
    int sockets[UDP_SERVER_MAX_SOCKETS];
    for (size_t i = udp_server_sockets(server, sockets); i-- > 0;) {
        server_socket_grow_buffers(sockets[i], UDP_SERVER_WANTED_BUFFER_BYTES);
        server_socket_filter_sizes(sockets[i], sizeof(ENetProtocolHeader), UDP_MTU);
    }
    return server;
}

void udp_server_destroy(UdpServer *server)
{
    if (!server)
        return;
    for (uint32_t id = 0; id < server->desc.peers; id++)
        enet_peer_disconnect_now(&server->host.enet->peers[id], 0);
    batch_destroy(server->batch);
    source_addresses_destroy(server->host.sources);
    udp_host_close(&server->host);
    connect_challenge_destroy(&server->challenge);
    free(server->slots);
    free(server);
}

ServerTransport udp_server_transport(UdpServer *server)
{
    return (ServerTransport){server, transport_send, transport_close, .keep = transport_keep,
                             .shorten_headers = transport_shorten_headers};
}

void udp_server_receive(UdpServer *server, Micros now)
{
    server->now = now;
    uint64_t datagrams = server->host.enet->totalReceivedPackets;
    udp_host_receive(&server->host, now);
    datagrams = server->host.enet->totalReceivedPackets - datagrams;
    server->enet_due = datagrams > FLOODED_DATAGRAMS ? now : now + ENET_PERIOD;
    if (server->batch)
        batch_receive(server->batch, expect_peers, on_fast_path, server);
    /* After reading, so that a stall of ours is not held against a peer whose answer is here. */
    if (now >= server->sweep_at)
        sweep(server);
}

void udp_server_receive_lightly(UdpServer *server, Micros now)
{
    server->now = now;
    if (server->batch && now < server->enet_due)
        batch_receive(server->batch, expect_peers, on_fast_path, server);
    else
        udp_server_receive(server, now);
}

void udp_server_flush(UdpServer *server, Micros now)
{
    server->now = now;
    udp_host_flush(&server->host, now);
    if (server->batch)
        batch_flush(server->batch);
    udp_host_collect_traffic(&server->host, &server->traffic, true);
}

Micros udp_server_deadline(const UdpServer *server)
{
    /* With this slack, a server that is ticking never wakes just to sweep. */
    return server->sweep_at == NEVER ? NEVER : server->sweep_at + SWEEP_PERIOD;
}

UdpServerStats udp_server_stats(const UdpServer *server)
{
    uint64_t kernel_drops = 0;
    int sockets[UDP_SERVER_MAX_SOCKETS];
    for (size_t i = udp_server_sockets(server, sockets); i-- > 0;)
        kernel_drops += server_socket_drops(sockets[i]);
    return (UdpServerStats){
        .traffic = server->traffic,
        .kernel_drops = kernel_drops,
        .filtered_out = server->host.filtered_out,
        .cookies_sent = server->challenge.cookies_sent,
        .peers_taken_back = server->challenge.peers_taken_back,
        .queries = server->queries,
    };
}

Address udp_server_address(const UdpServer *server)
{
    return address_from_enet(server->host.enet->address);
}

bool udp_server_answers_as_dialled(const UdpServer *server)
{
    return server->host.sources || !ip_is_any(server->desc.bind.ip);
}

size_t udp_server_sockets(const UdpServer *server, int sockets[UDP_SERVER_MAX_SOCKETS])
{
    sockets[0] = server->host.enet->socket;
    sockets[1] = server->batch ? batch_socket(server->batch) : -1;
    return server->batch ? 2 : 1;
}

size_t udp_server_receive_buffer_bytes(const UdpServer *server)
{
    return server_socket_receive_buffer_bytes(server->host.enet->socket);
}
