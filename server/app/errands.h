/* How other threads reach the station: they hand the loop's thread a short function and wait for it
 * to be run between two rounds of work. The loop never waits for them. */
#pragma once

#include "server/app/station.h"

#include <uv.h>

typedef void Errand(Station *station, void *context);

/* It must not move while it is open. */
typedef struct Errands {
    uv_async_t bell;
    uv_mutex_t turn; /* one sender at a time */
    uv_mutex_t lock;
    uv_cond_t done;
    Errand *waiting;
    void *context;
    bool closed;
} Errands;

/* `on_bell` must call errands_serve. Gives libuv's error code. */
int errands_open(Errands *errands, uv_loop_t *loop, uv_async_cb on_bell);
void errands_serve(Errands *errands, Station *station);

/* Turns senders away from now on, without making them wait. */
void errands_close(Errands *errands);

/* False if the loop has stopped, or did not get to it within a second. It is then never run. */
bool errands_send(Errands *errands, Errand *errand, void *context);
