#include "common/net/websocket/ws_server.h"

#include "common/net/websocket/ws_stream.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <unistd.h>

/* How long a closed connection has to take its goodbye and hang up. */
#define LINGER (2 * SECOND)
#define SWEEP_PERIOD (100 * MILLISECOND)
#define HANDOVER_PIPE UINT32_MAX

/* Asking the kernel before every snapshot took 9% of the server's time. A socket that has kept up
 * is asked about less often, so a stall can catch this many snapshots before they are skipped. */
enum { SNAPSHOTS_PER_BACKLOG_CHECK = 6 };

enum { EVENTS_PER_TURN = 1024, ADOPTIONS_PER_TURN = 64, UNJOINED_PER_ADDRESS = 256 };

/* It is small enough that a pipe never splits it. */
typedef struct Handover {
    int socket;
    Address client;
} Handover;

typedef struct WsPeer {
    WsStream *stream; /* NULL while the peer is free */
    bool known;       /* to the server's core */
    bool kept;        /* it is a player's */
    bool dirty;       /* it is in the list to flush */
    bool awaits_space;
    uint8_t snapshots_to_check;
    IpAddress subscriber;
    Micros opened, give_up_at;
} WsPeer;

struct WsServer {
    PeerEvents events;
    int epoll, handover[2];
    WsPeer *peers;
    uint32_t peer_count, high_water; /* no peer from `high_water` up has been used */
    uint32_t *dirty, dirty_count;
    uint32_t receiving; /* the peer whose packets are being reported */
    WsServerStats stats;
    Micros now, sweep_at;
};

static void mark_dirty(WsServer *server, uint32_t id)
{
    if (!server->peers[id].dirty)
        server->dirty[server->dirty_count++] = id;
    server->peers[id].dirty = true;
}

static void give_up_at(WsServer *server, WsPeer *peer, Micros when)
{
    peer->give_up_at = MIN(peer->give_up_at, when);
    server->sweep_at = MIN(server->sweep_at, when);
}

static void drop(WsServer *server, uint32_t id)
{
    WsPeer *peer = &server->peers[id];
    WsState state = ws_stream_state(peer->stream);
    bool known = peer->known;
    ws_stream_flush(peer->stream);
    /* Closing would not do this while the HTTP thread still has its copy of the descriptor. */
    epoll_ctl(server->epoll, EPOLL_CTL_DEL, ws_stream_socket(peer->stream), NULL);
    ws_stream_destroy(peer->stream);
    *peer = (WsPeer){.dirty = peer->dirty};
    server->stats.open--;
    PeerLoss loss = state == WS_BACKLOGGED ? PEER_LOSS_BACKLOG
                    : state == WS_BROKEN   ? PEER_LOSS_MALFORMED
                                           : PEER_LOSS_GONE;
    if (known)
        server->events.disconnected(server->events.context, id, loss, server->now);
}

static void transport_send(void *context, uint32_t id, Channel channel, const uint8_t *bytes,
                           size_t size)
{
    WsServer *server = context;
    WsPeer *peer = &server->peers[id];
    ws_stream_send(peer->stream, channel, bytes, size);
    mark_dirty(server, id);
    if (ws_stream_state(peer->stream) == WS_BACKLOGGED)
        give_up_at(server, peer, server->now);
}

static void transport_close(void *context, uint32_t id)
{
    WsServer *server = context;
    WsPeer *peer = &server->peers[id];
    peer->known = peer->kept = false;
    ws_stream_close(peer->stream);
    mark_dirty(server, id);
    give_up_at(server, peer, server->now + LINGER);
}

static void transport_keep(void *context, uint32_t id)
{
    WsServer *server = context;
    server->peers[id].kept = true;
}

static bool transport_is_behind(void *context, uint32_t id)
{
    WsServer *server = context;
    WsPeer *peer = &server->peers[id];
    if (peer->snapshots_to_check == 0 || peer->awaits_space) {
        if (ws_stream_is_behind(peer->stream))
            return true;
        peer->snapshots_to_check = SNAPSHOTS_PER_BACKLOG_CHECK;
    }
    peer->snapshots_to_check--;
    return false;
}

static uint32_t older_of(const WsServer *server, uint32_t known, uint32_t id)
{
    return known == server->peer_count || server->peers[id].opened < server->peers[known].opened
               ? id
               : known;
}

/* Gives the peer for a new connection, which may have to be dropped first, or `peer_count`. */
static uint32_t choose_peer(const WsServer *server, IpAddress subscriber)
{
    uint32_t unused = server->high_water, oldest = server->peer_count, oldest_own = oldest, own = 0;
    for (uint32_t id = server->high_water; id-- > 0;) {
        const WsPeer *peer = &server->peers[id];
        if (!peer->stream) {
            unused = id;
        } else if (!peer->kept) {
            oldest = older_of(server, oldest, id);
            if (ip_equal(peer->subscriber, subscriber)) {
                oldest_own = older_of(server, oldest_own, id);
                own++;
            }
        }
    }
    if (own >= UNJOINED_PER_ADDRESS)
        return oldest_own;
    return unused < server->peer_count ? unused : oldest;
}

static void adopt(WsServer *server, Handover handover)
{
    IpAddress subscriber = ip_subscriber(handover.client.ip);
    uint32_t id = choose_peer(server, subscriber);
    struct epoll_event event = {.events = EPOLLIN, .data.u32 = id};
    if (id == server->peer_count ||
        epoll_ctl(server->epoll, EPOLL_CTL_ADD, handover.socket, &event) != 0) {
        close(handover.socket);
        return;
    }
    WsPeer *peer = &server->peers[id];
    if (peer->stream) {
        server->stats.displaced++;
        drop(server, id);
    }
    *peer = (WsPeer){
        .stream = ws_stream_create(handover.socket, WS_SERVER, &server->stats.traffic),
        .known = true,
        .dirty = peer->dirty,
        .subscriber = subscriber,
        .opened = server->now,
        .give_up_at = NEVER,
    };
    server->high_water = MAX(server->high_water, id + 1);
    server->stats.open++;
    server->events.connected(server->events.context, id, handover.client, server->now);
}

static size_t read_handovers(const WsServer *server, Handover handovers[ADOPTIONS_PER_TURN])
{
    ssize_t size = read(server->handover[0], handovers, ADOPTIONS_PER_TURN * sizeof *handovers);
    return size > 0 ? (size_t)size / sizeof *handovers : 0;
}

static void on_packet(void *context, Channel channel, const uint8_t *bytes, size_t size)
{
    WsServer *server = context;
    server->events.received(server->events.context, server->receiving, channel, bytes, size,
                            server->now);
}

static void serve_peer(WsServer *server, uint32_t id)
{
    WsStream *stream = server->peers[id].stream;
    server->receiving = id;
    ws_stream_receive(stream, on_packet, server, server->now);
    if (ws_stream_state(stream) == WS_OPEN || ws_stream_state(stream) == WS_CLOSING)
        mark_dirty(server, id); /* for a pong, or for the space that it waited for */
    else
        drop(server, id);
}

static void sweep(WsServer *server)
{
    server->sweep_at = NEVER;
    for (uint32_t id = 0; id < server->high_water; id++) {
        const WsPeer *peer = &server->peers[id];
        if (peer->stream && server->now >= peer->give_up_at)
            drop(server, id);
        else if (peer->stream && peer->give_up_at != NEVER)
            server->sweep_at = MIN(server->sweep_at, server->now + SWEEP_PERIOD);
    }
}

void ws_server_receive(WsServer *server, Micros now)
{
    server->now = now;
    struct epoll_event events[EVENTS_PER_TURN];
    int count = epoll_wait(server->epoll, events, EVENTS_PER_TURN, 0);
    bool handed_over = false;
    for (int i = 0; i < count; i++) {
        if (events[i].data.u32 == HANDOVER_PIPE)
            handed_over = true;
        else
            serve_peer(server, events[i].data.u32);
    }
    /* Last, since a newcomer can take the place of a peer that is among the events. */
    Handover handovers[ADOPTIONS_PER_TURN];
    for (size_t i = 0, waiting = handed_over ? read_handovers(server, handovers) : 0; i < waiting;
         i++)
        adopt(server, handovers[i]);
    if (now >= server->sweep_at)
        sweep(server);
}

void ws_server_flush(WsServer *server)
{
    for (uint32_t i = 0; i < server->dirty_count; i++) {
        uint32_t id = server->dirty[i];
        WsPeer *peer = &server->peers[id];
        peer->dirty = false;
        bool awaits_space = peer->stream && !ws_stream_flush(peer->stream);
        if (awaits_space == peer->awaits_space)
            continue;
        peer->awaits_space = awaits_space;
        epoll_ctl(server->epoll, EPOLL_CTL_MOD, ws_stream_socket(peer->stream),
                  &(struct epoll_event){.events = EPOLLIN | (awaits_space ? EPOLLOUT : 0),
                                        .data.u32 = id});
    }
    server->dirty_count = 0;
}

WsServer *ws_server_create(uint32_t peers, PeerEvents events)
{
    WsServer *server = allocate(1, sizeof *server);
    *server = (WsServer){
        .events = events,
        .epoll = epoll_create1(EPOLL_CLOEXEC),
        .handover = {-1, -1},
        .peers = allocate(peers, sizeof(WsPeer)),
        .peer_count = peers,
        .dirty = reallocate(NULL, peers, sizeof(uint32_t)),
        .sweep_at = NEVER,
    };
    if (server->epoll >= 0 && pipe2(server->handover, O_CLOEXEC | O_NONBLOCK) == 0 &&
        epoll_ctl(server->epoll, EPOLL_CTL_ADD, server->handover[0],
                  &(struct epoll_event){.events = EPOLLIN, .data.u32 = HANDOVER_PIPE}) == 0)
        return server;
    int error = errno;
    ws_server_destroy(server);
    errno = error;
    return NULL;
}

void ws_server_destroy(WsServer *server)
{
    if (!server)
        return;
    Handover handovers[ADOPTIONS_PER_TURN];
    for (size_t waiting; (waiting = read_handovers(server, handovers)) > 0;)
        while (waiting > 0)
            close(handovers[--waiting].socket);
    for (uint32_t id = 0; id < server->high_water; id++)
        ws_stream_destroy(server->peers[id].stream);
    close(server->handover[0]);
    close(server->handover[1]);
    close(server->epoll);
    free(server->peers);
    free(server->dirty);
    free(server);
}

ServerTransport ws_server_transport(WsServer *server)
{
    return (ServerTransport){server, transport_send, transport_close, transport_keep,
                             .is_behind = transport_is_behind};
}

void ws_server_adopt(WsServer *server, int socket, Address client)
{
    Handover handover = {socket, client};
    if (write(server->handover[1], &handover, sizeof handover) != sizeof handover)
        close(socket);
}

Micros ws_server_deadline(const WsServer *server)
{
    return server->stats.open > 0 ? server->sweep_at : NEVER;
}

int ws_server_descriptor(const WsServer *server)
{
    return server->epoll;
}

WsServerStats ws_server_stats(const WsServer *server)
{
    return server->stats;
}
