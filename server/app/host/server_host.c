#include "server/app/host/server_host.h"

#include "common/base/clock.h"
#include "common/base/log.h"
#include "common/net/enet/allocator.h"
#include "server/app/host/listen_error.h"

#include <errno.h>
#include <inttypes.h>

#define WARNING_INTERVAL (10 * SECOND)

/* A full ENet host is silent. Peers beyond the players' let the server say that it is full, and
 * let a player resume while their old connection lingers. */
enum { SPARE_PEERS = 64, PLAYERS_PER_SPARE_PEER = 16 };

enum { TRANSPORT_UDP };

static void on_connected(void *context, uint32_t peer, Address address, Micros now)
{
    ServerHost *host = context;
    if (host->stopping) {
        ServerTransport transport = udp_server_transport(host->udp);
        transport.close(transport.context, peer);
    } else {
        server_connected(host->server, (Peer){TRANSPORT_UDP, peer}, address, now);
    }
}

static void on_received(void *context, uint32_t peer, Channel channel, const uint8_t *bytes,
                        size_t size, Micros now)
{
    ServerHost *host = context;
    server_received(host->server, (Peer){TRANSPORT_UDP, peer}, channel, bytes, size, now);
}

static void on_disconnected(void *context, uint32_t peer, PeerLoss loss, Micros now)
{
    ServerHost *host = context;
    server_disconnected(host->server, (Peer){TRANSPORT_UDP, peer},
                        loss == PEER_LOSS_BACKLOG ? REASON_BACKLOG : REASON_TIMEOUT, now);
}

static QueryInfo describe(void *context)
{
    const ServerHost *host = context;
    return a2s_source_describe(&host->a2s);
}

static size_t list_players(void *context, QueryPlayer players[QUERY_MAX_PLAYERS], Micros now)
{
    ServerHost *host = context;
    return a2s_source_list_players(&host->a2s, players, now);
}

ExitCode server_host_open(ServerHost *host, const Config *config, Problem *problem)
{
    uint32_t players = (uint32_t)config->server.max_players;
    uint32_t peers =
        MIN(players + SPARE_PEERS + players / PLAYERS_PER_SPARE_PEER, UDP_SERVER_MAX_PEERS);
    allocator_install();
    UdpServer *udp =
        udp_server_create(&(UdpServerDesc){.bind = config->address,
                                           .peers = peers,
                                           .batched = config->batching,
                                           .context = host,
                                           .connected = on_connected,
                                           .received = on_received,
                                           .disconnected = on_disconnected,
                                           .describe = config->queries ? describe : NULL,
                                           .list_players = list_players});
    if (!udp)
        return listen_error_explain(PORT_GAME, config->address, errno, problem);
    Server *server =
        server_create(&(ServerDesc){.config = config->server,
                                    .transports[TRANSPORT_UDP] = {udp_server_transport(udp), peers},
                                    .clock = clock_now});
    *host = (ServerHost){
        .config = config,
        .udp = udp,
        .server = server,
        .a2s = {.config = config, .server = server},
        .started = clock_now(),
        .start_time = time(NULL),
    };
    return EXIT_OK;
}

void server_host_close(ServerHost *host)
{
    server_destroy(host->server);
    udp_server_destroy(host->udp);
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

void server_host_work(ServerHost *host, bool lightly)
{
    const ServerStats *stats = server_stats(host->server);
    Micros simulating = stats->simulating, replicating = stats->replicating;

    /* Each step takes time, and ENet stamps what it sends to measure round trips. */
    Micros began = clock_now();
    (lightly ? udp_server_receive_lightly : udp_server_receive)(host->udp, began);
    Micros received = clock_now();
    if (!host->stopping)
        server_advance(host->server, received);
    Micros advanced = clock_now();
    udp_server_flush(host->udp, advanced);
    Micros ended = clock_now();

    Micros spent[PHASE_COUNT] = {
        [PHASE_RECEIVE] = received - began,
        [PHASE_SIMULATE] = stats->simulating - simulating,
        [PHASE_REPLICATE] = stats->replicating - replicating,
        [PHASE_SEND] = ended - advanced,
        [PHASE_TOTAL] = ended - began,
    };
    tick_times_add(&host->times, spent, began);
    server_note_work(host->server, ended - began, ended);
    if (ended >= host->next_warnings) {
        host->next_warnings = ended + WARNING_INTERVAL;
        log_ignored_datagrams(host);
    }
}

Micros server_host_deadline(const ServerHost *host)
{
    Micros host_at = udp_server_deadline(host->udp);
    Micros server_at = host->stopping ? NEVER : server_deadline(host->server);
    return MIN(host_at, server_at);
}

int32_t server_host_drain(ServerHost *host, int32_t seconds)
{
    Micros now = clock_now(), left = admin_drain(host->server, now + seconds * SECOND) - now;
    seconds = (int32_t)((MAX(left, 0) + SECOND - 1) / SECOND);
    log_write(LOG_INFO, "draining: stopping when the rounds end, or in %d s", seconds);
    return seconds;
}

bool server_host_is_done(const ServerHost *host)
{
    return server_is_drained(host->server) && !host->config->agones_port;
}

void server_host_stop(ServerHost *host)
{
    host->stopping = true;
    server_shut_down(host->server, clock_now());
    udp_server_flush(host->udp, clock_now());
}
