#include "server/core/pace.h"

#include "protocol/secure.h"

enum {
    WINDOW_TICKS = TICK_HZ / 2,
    QUEUE_FULL_TICKS = 12,
    QUEUE_CLEAR_TICKS = 6,
    CALM_WINDOWS = 4,
    MAX_FAILED_TRIES = 3,
    LOSS_SAMPLE = 40,
};

static const struct {
    uint32_t every;
    size_t bytes;
} levels[PACE_SLOWEST + 1] = {
    {1, MESSAGE_MAX_BYTES}, {2, 900}, {3, 600}, {5, 400}, {8, 300}, {15, 250}};

uint32_t pace_every(int level)
{
    return levels[level].every;
}

size_t pace_budget_bytes(int level)
{
    return levels[level].bytes;
}

static void slow_down(Pace *pace)
{
    if (pace->trying)
        pace->failed_tries = (uint8_t)MIN(pace->failed_tries + 1, MAX_FAILED_TRIES);
    pace->level = (uint8_t)MIN(pace->level + 1, PACE_SLOWEST);
    pace->trying = false;
    pace->calm_windows = 0;
}

/* Each try at a faster level that fails doubles the wait before the next. */
static void note_calm(Pace *pace)
{
    if (++pace->calm_windows < CALM_WINDOWS << pace->failed_tries)
        return;
    pace->calm_windows = 0;
    if (pace->trying)
        pace->failed_tries = 0;
    pace->trying = pace->level > 0;
    pace->level = (uint8_t)MAX(pace->level - 1, 0);
}

static void close_window(Pace *pace)
{
    int32_t queue = pace->window_delay - pace->usual_delay;
    int32_t growth = pace->window_delay - pace->last_window_delay;
    if (queue <= QUEUE_CLEAR_TICKS) {
        note_calm(pace);
    } else if (queue > QUEUE_FULL_TICKS && growth > 0) {
        slow_down(pace);
        if (growth > QUEUE_CLEAR_TICKS)
            slow_down(pace);
    } else if (growth == 0) {
        pace->usual_delay += (queue + 3) / 4; /* it is the path that got longer */
    }
    pace->usual_delay = MIN(pace->usual_delay, pace->window_delay);
    pace->last_window_delay = pace->window_delay;
}

/* Only the least delay in a window counts, which sees through jitter and late acknowledgements. */
void pace_note_delay(Pace *pace, int32_t delay_ticks, Tick now)
{
    if (!pace->started) {
        pace->usual_delay = pace->last_window_delay = delay_ticks;
    } else if (ticks_since(now, pace->window_start) >= WINDOW_TICKS) {
        close_window(pace);
    } else {
        pace->window_delay = MIN(pace->window_delay, delay_ticks);
        return;
    }
    pace->started = true;
    pace->window_start = now;
    pace->window_delay = delay_ticks;
}

void pace_note_delivery(Pace *pace, uint8_t sequence, uint8_t arrived)
{
    enum { OUTAGE_SNAPSHOTS = 15 };
    uint8_t sent = (uint8_t)(sequence - pace->last_sequence);
    if (sent < OUTAGE_SNAPSHOTS) {
        pace->sent += sent;
        pace->arrived += (uint8_t)(arrived - pace->last_arrived);
    }
    pace->last_sequence = sequence;
    pace->last_arrived = arrived;
    if (pace->sent < LOSS_SAMPLE)
        return;
    if (pace->arrived * 2 < pace->sent)
        slow_down(pace);
    pace->sent = pace->arrived = 0;
}
