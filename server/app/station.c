#include "server/app/station.h"

#include "common/net/endpoint.h"

#include <errno.h>
#include <string.h>
#include <uv.h>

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

static ExitCode explain_listen_error(int error, Address address, Problem *problem)
{
    char text[ADDRESS_TEXT_SIZE];
    address_format(address, text);
    const char *cause = strerror(error), *remedy = "check that this program may use the network";
    if (error == EADDRINUSE) {
        cause = "the port is in use";
        remedy = "stop the program that has it, or pick another with --port";
    } else if (error == EADDRNOTAVAIL) {
        cause = "this machine has no such address";
        remedy = "give --bind one that it has, or 0.0.0.0 for all of them";
    } else if (error == EACCES) {
        remedy = "pick a --port above 1023";
    }
    problem_set(problem, "cannot listen on UDP %s (%s): %s", text, cause, remedy);
    return error == EADDRNOTAVAIL ? EXIT_USAGE : EXIT_FAILED;
}

ExitCode station_open(Station *station, const ServerConfig *config, Address address,
                      Problem *problem)
{
    uint32_t players = (uint32_t)config->max_players;
    uint32_t peers = MIN(players + SPARE_PEERS + players / PLAYERS_PER_SPARE_PEER, HOST_MAX_PEERS);
    Host *host = host_create(&(HostDesc){.bind = address,
                                         .peers = peers,
                                         .context = station,
                                         .connected = on_connected,
                                         .received = on_received,
                                         .disconnected = on_disconnected});
    if (!host)
        return explain_listen_error(errno, address, problem);
    Server *server = server_create(&(ServerDesc){.config = *config,
                                                 .transport = host_transport(host),
                                                 .peers = peers,
                                                 .clock = station_clock});
    *station = (Station){.host = host, .server = server};
    return EXIT_OK;
}

void station_close(Station *station)
{
    server_destroy(station->server);
    host_destroy(station->host);
}

Micros station_clock(void)
{
    return (Micros)(uv_hrtime() / 1000);
}

void station_work(Station *station)
{
    /* Each step takes time, and ENet stamps what it sends to measure round trips. */
    host_receive(station->host, station_clock());
    if (!station->stopping)
        server_advance(station->server, station_clock());
    host_flush(station->host, station_clock());
}

Micros station_deadline(const Station *station)
{
    Micros host_at = host_deadline(station->host);
    Micros server_at = station->stopping ? NEVER : server_deadline(station->server);
    return MIN(host_at, server_at);
}

void station_stop(Station *station)
{
    station->stopping = true;
    server_shut_down(station->server, station_clock());
    host_flush(station->host, station_clock());
}
