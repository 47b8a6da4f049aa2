#include "server/app/station.h"

#include "common/base/clock.h"
#include "common/base/log.h"
#include "common/net/allocator.h"
#include "server/app/answers.h"
#include "server/app/listen_error.h"

#include <errno.h>
#include <inttypes.h>

#define WARNING_INTERVAL (10 * SECOND)

/* A full ENet host is silent. Peers beyond the players' let the server say that it is full, and
 * let a player resume while their old connection lingers. */
enum { SPARE_PEERS = 64, PLAYERS_PER_SPARE_PEER = 16 };

static void on_connected(void *context, uint32_t peer, Address address, Micros now)
{
    Station *station = context;
    if (station->stopping) {
        ServerTransport transport = host_transport(station->host);
        transport.close(transport.context, peer);
    } else {
        server_connected(station->server, peer, address, now);
    }
}

static void on_received(void *context, uint32_t peer, Channel channel, const uint8_t *bytes,
                        size_t size, Micros now)
{
    Station *station = context;
    server_received(station->server, peer, channel, bytes, size, now);
}

static void on_disconnected(void *context, uint32_t peer, HostLoss loss, Micros now)
{
    Station *station = context;
    server_disconnected(station->server, peer,
                        loss == HOST_LOSS_BACKLOG ? REASON_BACKLOG : REASON_TIMEOUT, now);
}

ExitCode station_open(Station *station, const Config *config, Problem *problem)
{
    uint32_t players = (uint32_t)config->server.max_players;
    uint32_t peers = MIN(players + SPARE_PEERS + players / PLAYERS_PER_SPARE_PEER, HOST_MAX_PEERS);
    allocator_install();
    Host *host = host_create(&(HostDesc){.bind = config->address,
                                         .peers = peers,
                                         .batched = config->batching,
                                         .context = station,
                                         .connected = on_connected,
                                         .received = on_received,
                                         .disconnected = on_disconnected,
                                         .describe = config->queries ? answers_describe : NULL,
                                         .list_players = answers_list_players});
    if (!host)
        return listen_error_explain(PORT_GAME, config->address, errno, problem);
    Server *server = server_create(&(ServerDesc){.config = config->server,
                                                 .transport = host_transport(host),
                                                 .peers = peers,
                                                 .clock = clock_now});
    *station = (Station){
        .config = config,
        .host = host,
        .server = server,
        .started = clock_now(),
        .start_time = time(NULL),
    };
    return EXIT_OK;
}

void station_close(Station *station)
{
    server_destroy(station->server);
    host_destroy(station->host);
}

/* What is turned away before it is a connection has no line of its own, so it is summed up. */
static void warn_of_strays(Station *station)
{
    HostStats now = host_stats(station->host), before = station->warned_of;
    station->warned_of = now;
    if (now.screened_out > before.screened_out || now.kernel_drops > before.kernel_drops)
        log_write(LOG_INFO,
                  "ignored %" PRIu64
                  " datagrams that were not of the game; the kernel dropped %" PRIu64
                  " for their size or a full buffer",
                  now.screened_out - before.screened_out, now.kernel_drops - before.kernel_drops);
    if (now.peers_taken_back > before.peers_taken_back)
        log_write(LOG_WARNING, "%" PRIu64 " connections that had not joined gave way to newer ones",
                  now.peers_taken_back - before.peers_taken_back);
}

void station_work(Station *station, bool lightly)
{
    const ServerStats *stats = server_stats(station->server);
    Micros simulating = stats->simulating, replicating = stats->replicating;

    /* Each step takes time, and ENet stamps what it sends to measure round trips. */
    Micros began = clock_now();
    (lightly ? host_receive_lightly : host_receive)(station->host, began);
    Micros received = clock_now();
    if (!station->stopping)
        server_advance(station->server, received);
    Micros advanced = clock_now();
    host_flush(station->host, advanced);
    Micros ended = clock_now();

    Micros spent[PHASE_COUNT] = {
        [PHASE_RECEIVE] = received - began,
        [PHASE_SIMULATE] = stats->simulating - simulating,
        [PHASE_REPLICATE] = stats->replicating - replicating,
        [PHASE_SEND] = ended - advanced,
        [PHASE_TOTAL] = ended - began,
    };
    tick_times_add(&station->times, spent, began);
    server_note_work(station->server, ended - began, ended);
    if (ended >= station->next_warnings) {
        station->next_warnings = ended + WARNING_INTERVAL;
        warn_of_strays(station);
    }
}

Micros station_deadline(const Station *station)
{
    Micros host_at = host_deadline(station->host);
    Micros server_at = station->stopping ? NEVER : server_deadline(station->server);
    return MIN(host_at, server_at);
}

int32_t station_drain(Station *station, int32_t seconds)
{
    Micros now = clock_now(), left = control_drain(station->server, now + seconds * SECOND) - now;
    seconds = (int32_t)((MAX(left, 0) + SECOND - 1) / SECOND);
    log_write(LOG_INFO, "draining: stopping when the rounds end, or in %d s", seconds);
    return seconds;
}

bool station_is_done(const Station *station)
{
    return server_is_drained(station->server) && !station->config->agones_port;
}

void station_stop(Station *station)
{
    station->stopping = true;
    server_shut_down(station->server, clock_now());
    host_flush(station->host, clock_now());
}
