#include "client/bots/swarm.h"

#include "client/bots/bot.h"

#include <stdlib.h>

enum {
    /* About 2 ms each, as libuv's timers count whole milliseconds. */
    MOST_SLICES = 8,
    /* Joins and goodbyes are paced, so that neither overflows the server's receive buffer. */
    JOINS_PER_FRAME = 16,
    GOODBYES_PER_FRAME = 64,
};

typedef enum Stage {
    /* One bot goes first, so that a wrong address or password is tried once and not N times. */
    STAGE_SCOUTING,
    STAGE_JOINING,
    STAGE_STEADY,
    STAGE_LEAVING,
    STAGE_OVER,
} Stage;

struct Swarm {
    const Plan *plan;
    Tally *tally;
    Stage stage;
    Bot *bots;
    uint32_t count, started, left;
    uint32_t slices;
    Micros epoch;
    int64_t next_slice; /* counted from the epoch */
};

Swarm *swarm_create(const Plan *plan, Address server, Tally *tally, Micros now, Problem *problem)
{
    uint32_t count = (uint32_t)plan->bots;
    Swarm *swarm = allocate(1, sizeof *swarm);
    *swarm = (Swarm){
        .plan = plan,
        .tally = tally,
        .bots = allocate(count, sizeof(Bot)),
        .count = count,
        .slices = MIN(count, MOST_SLICES),
        .epoch = now,
    };
    *tally = (Tally){.requested = count, .steady_from = now};
    for (uint32_t i = 0; i < count; i++) {
        if (!bot_init(&swarm->bots[i], i, plan, server, tally, problem)) {
            swarm_destroy(swarm);
            return NULL;
        }
    }
    return swarm;
}

void swarm_destroy(Swarm *swarm)
{
    for (uint32_t i = 0; i < swarm->count; i++)
        bot_destroy(&swarm->bots[i]);
    free(swarm->bots);
    free(swarm);
}

static Totals add_up(const Swarm *swarm)
{
    Totals totals = {0};
    for (uint32_t i = 0; i < swarm->started; i++)
        bot_add_totals(&swarm->bots[i], &totals);
    return totals;
}

void swarm_stop(Swarm *swarm, Micros now)
{
    if (swarm->stage >= STAGE_LEAVING)
        return;
    for (uint32_t i = 0; i < swarm->started; i++)
        bot_finish(&swarm->bots[i]);
    tally_end(swarm->tally, add_up(swarm), now);
    swarm->stage = STAGE_LEAVING;
}

static void scout(Swarm *swarm, Micros now)
{
    if (swarm->started == 0)
        bot_start(&swarm->bots[swarm->started++], now);
    if (swarm->tally->joined)
        swarm->stage = STAGE_JOINING;
    else if (swarm->tally->refused.count)
        swarm_stop(swarm, now);
}

static void join_some(Swarm *swarm, Micros now)
{
    for (int i = 0; i < JOINS_PER_FRAME && swarm->started < swarm->count; i++)
        bot_start(&swarm->bots[swarm->started++], now);
    if (swarm->tally->joined + swarm->tally->refused.count == swarm->count) {
        tally_begin_steady(swarm->tally, add_up(swarm), now);
        swarm->stage = STAGE_STEADY;
    }
}

static bool any_is_active(const Swarm *swarm)
{
    for (uint32_t i = 0; i < swarm->started; i++)
        if (bot_is_active(&swarm->bots[i]))
            return true;
    return false;
}

static void stop_when_done(Swarm *swarm, Micros now)
{
    Micros duration = swarm->plan->duration_ms * MILLISECOND;
    if ((duration && now - swarm->tally->steady_from >= duration) || !any_is_active(swarm))
        swarm_stop(swarm, now);
}

static void leave_some(Swarm *swarm, Micros now)
{
    for (int i = 0; i < GOODBYES_PER_FRAME && swarm->left < swarm->started; i++)
        bot_leave(&swarm->bots[swarm->left++], now);
    if (swarm->left == swarm->started)
        swarm->stage = STAGE_OVER;
}

static void advance_stage(Swarm *swarm, Micros now)
{
    if (swarm->stage == STAGE_SCOUTING)
        scout(swarm, now);
    else if (swarm->stage == STAGE_JOINING)
        join_some(swarm, now);
    else if (swarm->stage == STAGE_STEADY)
        stop_when_done(swarm, now);
    else
        leave_some(swarm, now);
}

Micros swarm_deadline(const Swarm *swarm)
{
    if (swarm->stage == STAGE_OVER)
        return NEVER;
    return swarm->epoch + ticks_to_micros(swarm->next_slice) / swarm->slices;
}

/* After a stall each bot is served once and not once for every frame that it missed. What it should
 * have done meanwhile still counts from when it was due. */
static void skip_missed_frames(Swarm *swarm, Micros now)
{
    if (now > swarm_deadline(swarm))
        swarm->next_slice += (int64_t)micros_to_ticks(now - swarm_deadline(swarm)) * swarm->slices;
}

void swarm_advance(Swarm *swarm, Micros (*clock)(void))
{
    Micros began = clock();
    skip_missed_frames(swarm, began);
    for (Micros due; (due = swarm_deadline(swarm)) <= began; swarm->next_slice++) {
        uint32_t slice = (uint32_t)(swarm->next_slice % swarm->slices);
        /* A slice of hundreds takes milliseconds, so each bot reads the clock afresh. */
        for (uint32_t i = slice; i < swarm->started; i += swarm->slices)
            bot_serve(&swarm->bots[i], due, clock());
        if (slice == 0)
            advance_stage(swarm, clock());
    }
}
