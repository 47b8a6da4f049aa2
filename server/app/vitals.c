#include "server/app/vitals.h"

#include "common/base/clock.h"

#define LONG_OVERDUE SECOND

static void copy(Station *station, void *context)
{
    const Server *server = station->server;
    Micros now = clock_now();
    *(Vitals *)context = (Vitals){
        .uptime = now - station->started,
        .start_time = station->start_time,
        .ticking = station_deadline(station) > now - LONG_OVERDUE,
        .closing = station->stopping || server_is_draining(server),
        .stats = *server_stats(server),
        .inventory = server_inventory(server),
        .strain = *server_strain(server),
        .host = host_stats(station->host),
        .receive_buffer_bytes = host_receive_buffer_bytes(station->host),
        .times = station->times,
        .recent = tick_times_recent(&station->times, now),
    };
}

bool vitals_take(Errands *errands, Vitals *vitals)
{
    return errands_send(errands, copy, vitals);
}
