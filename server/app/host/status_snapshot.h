/* A copy of the server's counters at one moment. Another thread takes one, and can then format it
 * without holding up the game. */
#pragma once

#include "server/app/host/main_thread.h"

typedef struct StatusSnapshot {
    Micros uptime;
    time_t start_time;
    bool ticking; /* no tick is long overdue */
    bool closing; /* draining or stopping */
    ServerStats stats;
    Usage usage;
    int32_t max_players;
    Overload overload;
    UdpServerStats udp;
    WsServerStats websocket;
    size_t receive_buffer_bytes;
    TickTimes times;
    RecentTicks recent;
} StatusSnapshot;

/* False if the loop does not answer. */
bool status_snapshot_take(MainThread *main_thread, StatusSnapshot *snapshot);
