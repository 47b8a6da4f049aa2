/* A copy of the server's state at one moment, for another thread to report at its leisure. */
#pragma once

#include "server/app/errands.h"

typedef struct Vitals {
    Micros uptime;
    time_t start_time;
    bool ticking; /* no tick is long overdue */
    bool closing; /* draining or stopping */
    ServerStats stats;
    Inventory inventory;
    Strain strain;
    HostStats host;
    size_t receive_buffer_bytes;
    TickTimes times;
    RecentTicks recent;
} Vitals;

/* False if the loop does not answer. */
bool vitals_take(Errands *errands, Vitals *vitals);
