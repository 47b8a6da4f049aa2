#include "server/core/replication/congestion.h"

#include "protocol/secure.h"

#include <math.h>

enum {
    WINDOW_TICKS = TICK_HZ / 2,
    QUEUE_FULL_TICKS = 12,
    QUEUE_UNBOUNDED_TICKS = 30,
    QUEUE_CLEAR_TICKS = 6,
    CALM_WINDOWS = 4,
    MAX_FAILED_TRIES = 3,
};

/* A sample is of this many snapshots, unless it has too many gaps before that. Chance seldom gives
 * FULL_GAPS at 10% loss. A link that has already been slowed gets less benefit of the doubt. */
enum { LOSS_SAMPLE = 40, FULL_GAPS = 9, STILL_FULL_GAPS = 5, MOST_USUAL_GAPS = 8 };

/* A link has room if it is offered less than it has carried. Both figures are rough, and a mistake
 * costs more the worse the loss. So the bar is scaled by the share that arrives, over this one. */
static const float fair_share_arrived = 5.0F / 6;
/* Links change, so what was learnt of one fades with each sample. */
static const float carried_fade = 0.9F, usual_gaps_fade = 0.98F;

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

/* A snapshot that was only overtaken leaves a gap too, but it arrives in the end. */
static float gaps_so_far(const LossSample *sample)
{
    return (float)CLAMP(sample->sent - sample->arrived, 0, sample->gaps);
}

/* What a whole sample would have, if it went on as it has. */
static float gaps_expected(const LossSample *sample)
{
    return gaps_so_far(sample) * LOSS_SAMPLE / (float)MAX(sample->sent, 1);
}

static bool is_mostly_lost(const LossSample *sample)
{
    return sample->arrived * 2 < sample->sent;
}

static float gap_limit(const Congestion *congestion)
{
    if (congestion->ignores_gaps)
        return INFINITY;
    return congestion->usual_gaps + (congestion->level > 0 ? STILL_FULL_GAPS : FULL_GAPS);
}

/* Whether the sample is on course to be judged lossy. */
static bool looks_lossy(const Congestion *congestion)
{
    return gaps_expected(&congestion->sample) >= gap_limit(congestion) ||
           is_mostly_lost(&congestion->sample);
}

static void begin_sample(Congestion *congestion, Tick now)
{
    congestion->sample = (LossSample){.start = now};
}

static void slow_down(Congestion *congestion, Tick now)
{
    if (congestion->trying)
        congestion->failed_tries = (uint8_t)MIN(congestion->failed_tries + 1, MAX_FAILED_TRIES);
    congestion->level = (uint8_t)MIN(congestion->level + 1, CONGESTION_SLOWEST);
    congestion->trying = false;
    congestion->calm_windows = 0;
    begin_sample(congestion, now);
}

static void speed_up(Congestion *congestion, Tick now)
{
    congestion->calm_windows = 0;
    congestion->trying = congestion->level > 0;
    if (congestion->trying) {
        congestion->level--;
        begin_sample(congestion, now);
    }
}

/* Each try at a faster level that fails doubles the wait before the next. */
static void note_calm(Congestion *congestion, Tick now)
{
    if (++congestion->calm_windows < CALM_WINDOWS << congestion->failed_tries)
        return;
    if (congestion->trying)
        congestion->failed_tries = 0;
    speed_up(congestion, now);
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
        /* A buffer too short for QUEUE_UNBOUNDED_TICKS now shows that it is full only by loss. */
        congestion->ignores_gaps = false;
        congestion->failed_tries = 0;
    }
    congestion->was_drained = congestion->level >= CONGESTION_SILENT && !congestion->trying &&
                              (congestion->was_drained || queue <= QUEUE_CLEAR_TICKS);
}

static void close_window(Congestion *congestion, Tick now)
{
    int32_t queue = congestion->window_delay - congestion->usual_delay;
    int32_t growth = congestion->window_delay - congestion->last_window_delay;
    watch_for_swings(congestion, queue);
    if (queue <= QUEUE_CLEAR_TICKS) {
        if (!looks_lossy(congestion))
            note_calm(congestion, now);
    } else if (is_filling(congestion, queue, growth)) {
        congestion->tolerates_delay = false;
        congestion->carried = 0; /* a growing queue shows that it has no room */
        slow_down(congestion, now);
        if (growth > QUEUE_CLEAR_TICKS)
            slow_down(congestion, now);
    } else if (growth == 0) {
        congestion->usual_delay += (queue + 3) / 4; /* it is the path that got longer */
    }
    congestion->was_growing = growth > 0;
    congestion->usual_delay = MIN(congestion->usual_delay, congestion->window_delay);
    congestion->last_window_delay = congestion->window_delay;
}

/* Only the least delay in a window counts, which sees through jitter and late acknowledgements. */
void congestion_note_delay(Congestion *congestion, int32_t delay_ticks, Tick now)
{
    if (!congestion->started) {
        congestion->usual_delay = congestion->last_window_delay = delay_ticks;
        begin_sample(congestion, now);
    } else if (ticks_since(now, congestion->window_start) >= WINDOW_TICKS) {
        close_window(congestion, now);
    } else {
        congestion->window_delay = MIN(congestion->window_delay, delay_ticks);
        return;
    }
    congestion->started = true;
    congestion->window_start = now;
    congestion->window_delay = delay_ticks;
}

void congestion_note_sent(Congestion *congestion, size_t message_bytes)
{
    congestion->sample.bytes += message_bytes + SEAL_BYTES + IP_UDP_HEADER_BYTES;
}

/* Loss is judged by experiment: the answer to it is to send less. If it goes on when the link has
 * room, it is not our doing. Then the rate goes back up, and only further loss counts. */
static void close_sample(Congestion *congestion, Tick now)
{
    const LossSample sample = congestion->sample;
    bool has_many_gaps = gaps_so_far(&sample) >= gap_limit(congestion);
    bool lost_most = sample.sent >= LOSS_SAMPLE && is_mostly_lost(&sample);
    float offered = (float)sample.bytes / (float)MAX(ticks_since(now, sample.start), 1);
    float share_arrived = (float)sample.arrived / (float)sample.sent;
    /* Each experiment starts from the full rate, and knows nothing of the one before. */
    float carried_before = congestion->level > 0 ? congestion->carried : 0;
    bool has_room = offered < carried_before * share_arrived / fair_share_arrived;

    congestion->carried = MAX(offered * share_arrived, carried_fade * carried_before);
    congestion->usual_gaps *= usual_gaps_fade;
    begin_sample(congestion, now);
    if (lost_most || (has_many_gaps && !has_room)) {
        congestion->usual_gaps = 0;
        slow_down(congestion, now);
    } else if (has_many_gaps) {
        congestion->usual_gaps = MIN(gaps_expected(&sample), MOST_USUAL_GAPS);
        congestion->failed_tries = 0;
        speed_up(congestion, now);
    }
}

void congestion_note_delivery(Congestion *congestion, Delivery delivery, Tick now)
{
    enum { OUTAGE_SNAPSHOTS = 15 };
    LossSample *sample = &congestion->sample;
    uint8_t sent = (uint8_t)(delivery.sequence - congestion->last_delivery.sequence);
    uint8_t arrived = (uint8_t)(delivery.arrived - congestion->last_delivery.arrived);
    if (sent < OUTAGE_SNAPSHOTS << congestion->has_double_rate &&
        tick_reached(congestion->last_delivery.tick, sample->start)) {
        sample->sent += sent;
        sample->arrived += arrived;
        sample->gaps += arrived < sent;
    }
    congestion->last_delivery = delivery;
    if (sample->sent >= LOSS_SAMPLE || gaps_so_far(sample) >= gap_limit(congestion))
        close_sample(congestion, now);
}
