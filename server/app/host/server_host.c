#include "server/app/host/server_host.h"

#include "common/base/clock.h"
#include "common/base/log.h"
#include "common/net/enet/allocator.h"
#include "server/app/host/listen_error.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#define WARNING_INTERVAL (10 * SECOND)
/* A server that is behind must still get back to its signals and calls. */
#define LONGEST_WORK (SECOND / TICK_HZ)

/* A full ENet host is silent. Peers beyond the players' let the server say that it is full, and
 * let a player resume while their old connection lingers. */
enum { SPARE_PEERS = 64, PLAYERS_PER_SPARE_PEER = 16 };

static void on_connected(void *context, uint32_t peer, Address address, Micros now)
{
    const HostedTransport *transport = context;
    if (transport->host->stopping)
        transport->calls.close(transport->calls.context, peer);
    else
        server_connected(transport->host->server, (Peer){transport->kind, peer}, address, now);
}

static void on_received(void *context, uint32_t peer, Channel channel, const uint8_t *bytes,
                        size_t size, Micros now)
{
    const HostedTransport *transport = context;
    server_received(transport->host->server, (Peer){transport->kind, peer}, channel, bytes, size,
                    now);
}

static void on_disconnected(void *context, uint32_t peer, PeerLoss loss, Micros now)
{
    static const Reason reasons[] = {[PEER_LOSS_GONE] = REASON_TIMEOUT,
                                     [PEER_LOSS_BACKLOG] = REASON_BACKLOG,
                                     [PEER_LOSS_MALFORMED] = REASON_MALFORMED};
    const HostedTransport *transport = context;
    server_disconnected(transport->host->server, (Peer){transport->kind, peer}, reasons[loss], now);
}

static void on_prefetch(void *context, const uint32_t *peers, size_t count)
{
    const HostedTransport *transport = context;
    server_prefetch(transport->host->server, transport->kind, peers, count);
}

static PeerEvents events_of(ServerHost *host, TransportKind kind)
{
    host->transports[kind] = (HostedTransport){.host = host, .kind = kind};
    return (PeerEvents){&host->transports[kind], on_connected, on_received, on_disconnected,
                        on_prefetch};
}

static QueryInfo describe(void *context)
{
    const HostedTransport *transport = context;
    return a2s_source_describe(&transport->host->a2s, clock_now());
}

static size_t list_players(void *context, QueryPlayer players[QUERY_MAX_PLAYERS], Micros now)
{
    const HostedTransport *transport = context;
    return a2s_source_list_players(&transport->host->a2s, players, now);
}

static ExitCode open_udp(ServerHost *host, TransportDesc *desc, Problem *problem)
{
    const Config *config = host->config;
    uint32_t players = (uint32_t)config->server.max_players;
    desc->peers =
        MIN(players + SPARE_PEERS + players / PLAYERS_PER_SPARE_PEER, UDP_SERVER_MAX_PEERS);
    allocator_install();
    host->udp = udp_server_create(&(UdpServerDesc){.bind = config->address,
                                                   .peers = desc->peers,
                                                   .batched = config->batching,
                                                   .events = events_of(host, TRANSPORT_UDP),
                                                   .describe = config->queries ? describe : NULL,
                                                   .list_players = list_players});
    if (!host->udp)
        return listen_error_explain(PORT_GAME, config->address, errno, problem);
    desc->calls = host->transports[TRANSPORT_UDP].calls = udp_server_transport(host->udp);
    return EXIT_OK;
}

static bool open_websocket(ServerHost *host, TransportDesc *desc, Problem *problem)
{
    desc->peers = (uint32_t)host->config->server.max_players + WEBSOCKET_SPARE_PEERS;
    host->websocket = ws_server_create(desc->peers, events_of(host, TRANSPORT_WEBSOCKET));
    if (!host->websocket)
        return problem_set(problem,
                           "cannot take WebSocket players (%s): check the limit on open "
                           "files with `ulimit -n`",
                           strerror(errno));
    desc->calls = host->transports[TRANSPORT_WEBSOCKET].calls =
        ws_server_transport(host->websocket);
    return true;
}

ExitCode server_host_open(ServerHost *host, const Config *config, Problem *problem)
{
    *host = (ServerHost){.config = config, .started = clock_now(), .start_time = time(NULL)};
    ServerDesc desc = {.config = config->server,
                       .clock = clock_now,
                       .calendar = clock_calendar,
                       .has_bursts = true};
    ExitCode code = open_udp(host, &desc.transports[TRANSPORT_UDP], problem);
    if (code != EXIT_OK)
        return code;
    if (config->web.enabled &&
        !open_websocket(host, &desc.transports[TRANSPORT_WEBSOCKET], problem)) {
        udp_server_destroy(host->udp);
        return EXIT_FAILED;
    }
    host->server = server_create(&desc);
    host->a2s = (A2sSource){.config = config, .server = host->server};
    return EXIT_OK;
}

void server_host_close(ServerHost *host)
{
    server_destroy(host->server);
    ws_server_destroy(host->websocket);
    udp_server_destroy(host->udp);
}

size_t server_host_descriptors(const ServerHost *host, int descriptors[HOST_MAX_DESCRIPTORS])
{
    size_t count = udp_server_sockets(host->udp, descriptors);
    if (host->websocket)
        descriptors[count++] = ws_server_descriptor(host->websocket);
    return count;
}

static void flush(ServerHost *host, Micros now)
{
    udp_server_flush(host->udp, now);
    if (host->websocket)
        ws_server_flush(host->websocket);
}

/* What is turned away before it is a connection has no line of its own, so it is summed up. */
static void log_ignored_datagrams(ServerHost *host)
{
    UdpServerStats now = udp_server_stats(host->udp), before = host->warned_of;
    host->warned_of = now;
    if (now.filtered_out > before.filtered_out || now.kernel_drops > before.kernel_drops)
        log_write(LOG_INFO,
                  "ignored %" PRIu64
                  " datagrams that were not of the game; the kernel dropped %" PRIu64
                  " for their size or a full buffer",
                  now.filtered_out - before.filtered_out, now.kernel_drops - before.kernel_drops);
    if (now.peers_taken_back > before.peers_taken_back)
        log_write(LOG_WARNING, "%" PRIu64 " connections that had not joined gave way to newer ones",
                  now.peers_taken_back - before.peers_taken_back);
}

static void receive(ServerHost *host, bool lightly, Micros now)
{
    (lightly ? udp_server_receive_lightly : udp_server_receive)(host->udp, now);
    if (host->websocket)
        ws_server_receive(host->websocket, now);
}

void server_host_work(ServerHost *host, bool lightly)
{
    const ServerStats *stats = server_stats(host->server);
    Micros spent[PHASE_COUNT] = {
        [PHASE_SIMULATE] = -stats->simulating, [PHASE_REPLICATE] = -stats->replicating};

    /* Each step takes time, and ENet stamps what it sends to measure round trips. */
    Micros began = clock_now(), ended = began;
    for (bool goes_on = true; goes_on; lightly = true) {
        receive(host, lightly, ended);
        Micros received = clock_now();
        if (!host->stopping)
            server_advance(host->server, received);
        goes_on =
            !host->stopping && server_is_in_beat(host->server) && received - began < LONGEST_WORK;
        Micros advanced = clock_now();
        spent[PHASE_RECEIVE] += received - ended;
        flush(host, advanced);
        ended = clock_now();
        spent[PHASE_SEND] += ended - advanced;
    }

    spent[PHASE_SIMULATE] += stats->simulating;
    spent[PHASE_REPLICATE] += stats->replicating;
    spent[PHASE_TOTAL] = ended - began;
    tick_times_add(&host->times, spent, began);
    server_note_work(host->server, ended - began, ended);
    if (ended >= host->next_warnings) {
        host->next_warnings = ended + WARNING_INTERVAL;
        log_ignored_datagrams(host);
    }
}

Micros server_host_deadline(const ServerHost *host)
{
    Micros udp_at = udp_server_deadline(host->udp);
    Micros websocket_at = host->websocket ? ws_server_deadline(host->websocket) : NEVER;
    Micros server_at = host->stopping ? NEVER : server_deadline(host->server);
    return MIN(MIN(udp_at, websocket_at), server_at);
}

int32_t server_host_drain(ServerHost *host, int32_t seconds)
{
    Micros now = clock_now(), left = admin_drain(host->server, now + seconds * SECOND) - now;
    seconds = (int32_t)((MAX(left, 0) + SECOND - 1) / SECOND);
    log_write(LOG_INFO, "draining: stopping when the rounds end, or in %d s", seconds);
    return seconds;
}

bool server_host_cancel_drain(ServerHost *host)
{
    return !host->stopping && !server_is_drained(host->server) && admin_cancel_drain(host->server);
}

bool server_host_is_done(const ServerHost *host)
{
    return server_is_drained(host->server) && !host->config->agones_port;
}

void server_host_stop(ServerHost *host)
{
    host->stopping = true;
    server_shut_down(host->server, clock_now());
    flush(host, clock_now());
}
