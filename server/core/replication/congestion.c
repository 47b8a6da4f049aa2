#include "server/core/replication/congestion.h"

#include "protocol/secure.h"

enum {
    WINDOW_TICKS = TICK_HZ / 2,
    QUEUE_FULL_TICKS = 12,
    QUEUE_UNBOUNDED_TICKS = 30,
    QUEUE_CLEAR_TICKS = 6,
    CALM_WINDOWS = 4,
    MAX_FAILED_TRIES = 3,
    LOSS_SAMPLE = 40,
};

static const struct {
    uint32_t every;
    size_t bytes;
} levels[CONGESTION_SLOWEST + 1] = {
    {1, MESSAGE_MAX_BYTES}, {2, 900}, {3, 600}, {5, 400}, {8, 300}, {15, 250}};

uint32_t congestion_every(int level)
{
    return levels[level].every;
}

size_t congestion_budget_bytes(int level)
{
    return levels[level].bytes;
}

static void slow_down(Congestion *congestion)
{
    if (congestion->trying)
        congestion->failed_tries = (uint8_t)MIN(congestion->failed_tries + 1, MAX_FAILED_TRIES);
    congestion->level = (uint8_t)MIN(congestion->level + 1, CONGESTION_SLOWEST);
    congestion->trying = false;
    congestion->calm_windows = 0;
}

/* Each try at a faster level that fails doubles the wait before the next. */
static void note_calm(Congestion *congestion)
{
    if (++congestion->calm_windows < CALM_WINDOWS << congestion->failed_tries)
        return;
    congestion->calm_windows = 0;
    if (congestion->trying)
        congestion->failed_tries = 0;
    congestion->trying = congestion->level > 0;
    congestion->level = (uint8_t)MAX(congestion->level - 1, 0);
}

static bool is_filling(const Congestion *congestion, int32_t queue, int32_t growth)
{
    if (!congestion->tolerates_delay)
        return queue > QUEUE_FULL_TICKS && growth > 0;
    return queue > QUEUE_UNBOUNDED_TICKS && growth > 0 && congestion->was_growing;
}

/* A queue that had drained has probably not come back by our doing, unless the rate has gone up. */
static void watch_for_swings(Congestion *congestion, int32_t queue)
{
    if (congestion->was_drained && queue > QUEUE_FULL_TICKS) {
        congestion->tolerates_delay = true;
        congestion->failed_tries = 0;
    }
    congestion->was_drained = congestion->level >= CONGESTION_SILENT && !congestion->trying &&
                              (congestion->was_drained || queue <= QUEUE_CLEAR_TICKS);
}

static void close_window(Congestion *congestion)
{
    int32_t queue = congestion->window_delay - congestion->usual_delay;
    int32_t growth = congestion->window_delay - congestion->last_window_delay;
    watch_for_swings(congestion, queue);
    if (queue <= QUEUE_CLEAR_TICKS) {
        note_calm(congestion);
    } else if (is_filling(congestion, queue, growth)) {
        congestion->tolerates_delay = false;
        slow_down(congestion);
        if (growth > QUEUE_CLEAR_TICKS)
            slow_down(congestion);
    } else if (growth == 0) {
        congestion->usual_delay += (queue + 3) / 4; /* it is the path that got longer */
    }
    congestion->is_queued |= queue > QUEUE_FULL_TICKS;
    congestion->was_growing = growth > 0;
    congestion->usual_delay = MIN(congestion->usual_delay, congestion->window_delay);
    congestion->last_window_delay = congestion->window_delay;
}

/* Only the least delay in a window counts, which sees through jitter and late acknowledgements. */
void congestion_note_delay(Congestion *congestion, int32_t delay_ticks, Tick now)
{
    if (!congestion->started) {
        congestion->usual_delay = congestion->last_window_delay = delay_ticks;
    } else if (ticks_since(now, congestion->window_start) >= WINDOW_TICKS) {
        close_window(congestion);
    } else {
        congestion->window_delay = MIN(congestion->window_delay, delay_ticks);
        return;
    }
    congestion->started = true;
    congestion->window_start = now;
    congestion->window_delay = delay_ticks;
}

void congestion_note_delivery(Congestion *congestion, uint8_t sequence, uint8_t arrived)
{
    enum { OUTAGE_SNAPSHOTS = 15 };
    uint8_t sent = (uint8_t)(sequence - congestion->last_sequence);
    if (sent < OUTAGE_SNAPSHOTS << congestion->has_double_rate) {
        congestion->sent += sent;
        congestion->arrived += (uint8_t)(arrived - congestion->last_arrived);
    }
    congestion->last_sequence = sequence;
    congestion->last_arrived = arrived;
    if (congestion->sent < LOSS_SAMPLE)
        return;
    int32_t lost = congestion->sent - congestion->arrived;
    bool overflows =
        congestion->tolerates_delay && congestion->is_queued && lost * 4 >= congestion->sent;
    if (overflows || lost * 2 > congestion->sent)
        slow_down(congestion);
    congestion->is_queued = false;
    congestion->sent = congestion->arrived = 0;
}
