#include "server/app/host/status_snapshot.h"

#include "common/base/clock.h"

#define LONG_OVERDUE SECOND

static void copy(ServerHost *host, void *context)
{
    const Server *server = host->server;
    Micros now = clock_now();
    *(StatusSnapshot *)context = (StatusSnapshot){
        .uptime = now - host->started,
        .start_time = host->start_time,
        .ticking = server_host_deadline(host) > now - LONG_OVERDUE,
        .closing = host->stopping || server_is_draining(server),
        .stats = *server_stats(server),
        .usage = server_usage(server),
        .max_players = host->config->server.max_players,
        .overload = *server_overload(server),
        .udp = udp_server_stats(host->udp),
        .websocket =
            host->websocket ? ws_server_stats(host->websocket) : (WsServerStats){.open = 0},
        .receive_buffer_bytes = udp_server_receive_buffer_bytes(host->udp),
        .times = host->times,
        .recent = tick_times_recent(&host->times, now),
    };
}

bool status_snapshot_take(MainThread *main_thread, StatusSnapshot *snapshot)
{
    return main_thread_call(main_thread, copy, snapshot);
}
