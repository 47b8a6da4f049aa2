#include "client/bots/swarm.h"

#include "client/bots/bot.h"
#include "client/bots/timetable.h"
#include "common/base/clock.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_SLICES = 16,
    /* For all threads together. Joins stay under the 1,000 key exchanges that a server makes in a
     * second, and goodbyes within its receive buffer. */
    JOINS_PER_FRAME = 16,
    GOODBYES_PER_FRAME = 64,
};

struct Swarm {
    const Plan *plan;
    uint32_t share;
    Bot *bots;
    uint32_t count;
    uint32_t wanted; /* of the whole run's */
    bool hurried, held_back;
    Timetable timetable;
    double joins_allowed, goodbyes_allowed;
    Tally *tallies; /* one for each target; the first also has the lag */
};

Swarm *swarm_create(const Plan *plan, uint32_t share, Problem *problem)
{
    uint32_t threads = (uint32_t)plan->threads;
    uint32_t count = ((uint32_t)plan->bots - share + threads - 1) / threads;
    Swarm *swarm = allocate(1, sizeof *swarm);
    *swarm = (Swarm){
        .plan = plan,
        .share = share,
        .bots = allocate(count, sizeof(Bot)),
        .count = count,
        .timetable.slices = MIN(count, MOST_SLICES),
        .tallies = allocate(plan->target_count, sizeof(Tally)),
    };
    for (uint32_t i = 0; i < count; i++) {
        if (!bot_init(&swarm->bots[i], i * threads + share, plan, swarm->tallies, problem)) {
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
    free(swarm->tallies);
    free(swarm);
}

/* The threads take turns within a slice, so that together they are no burst either. */
void swarm_begin(Swarm *swarm, Micros now)
{
    Micros slice = ticks_to_micros(1) / swarm->timetable.slices;
    swarm->timetable.epoch = now + slice * swarm->share / swarm->plan->threads;
}

static void allow(const Swarm *swarm, double *allowed, double per_frame)
{
    *allowed = fmod(*allowed, 1) + per_frame / swarm->plan->threads / swarm->timetable.slices;
}

static bool spend(double *allowed)
{
    if (*allowed < 1)
        return false;
    *allowed -= 1;
    return true;
}

static void steer(Swarm *swarm, Bot *bot, Micros now)
{
    bool wanted = bot->index < swarm->wanted;
    switch (bot->state) {
    case BOT_AWAY:
        bot->admitted = bot->admitted && wanted;
        /* A churning bot comes straight back, or it would use up the turns of newcomers. */
        if (wanted && (bot->admitted || (!swarm->held_back && spend(&swarm->joins_allowed))))
            bot_start(bot, clock_now());
        break;
    case BOT_JOINING:
    case BOT_PLAYING:
        if (!wanted || now >= bot->until)
            bot_settle(bot, now);
        break;
    case BOT_SETTLING:
        if ((swarm->hurried || bot_is_settled(bot, now)) && spend(&swarm->goodbyes_allowed))
            bot_leave(bot, clock_now());
        break;
    case BOT_FAILED:
        break;
    }
}

Micros swarm_advance(Swarm *swarm)
{
    Timetable *timetable = &swarm->timetable;
    Histogram *lag = &swarm->tallies[0].times[TIME_LAG];
    Micros began = clock_now();
    timetable_skip_missed(timetable, lag, began);
    Micros due = timetable_due(timetable);
    if (began < due)
        return due;

    allow(swarm, &swarm->joins_allowed, JOINS_PER_FRAME);
    allow(swarm, &swarm->goodbyes_allowed, GOODBYES_PER_FRAME);
    for (uint32_t i = timetable_slice(timetable); i < swarm->count; i += timetable->slices) {
        Bot *bot = &swarm->bots[i];
        /* Thousands of bots do not fit in the cache, so most of their cost is the memory's. */
        if (i + 2 * timetable->slices < swarm->count) {
            prefetch(bot + 2 * timetable->slices, sizeof *bot);
            bot_prefetch(bot + timetable->slices);
        }
        steer(swarm, bot, began);
        /* A slice of hundreds takes milliseconds, so each bot reads the clock afresh. */
        if (bot->client)
            bot_serve(bot, due, clock_now());
    }
    timetable_advance(timetable, lag, clock_now());
    return timetable_due(timetable);
}

void swarm_call(Swarm *swarm, uint32_t count, Headcount *headcount)
{
    swarm->wanted = count;
    for (const Bot *bot = swarm->bots; bot < swarm->bots + swarm->count; bot++) {
        headcount->connected += bot_is_connected(bot);
        if (bot->index >= count) {
            headcount->leaving += bot->client != NULL;
            continue;
        }
        headcount->admitted += bot->admitted;
        headcount->failed += bot->state == BOT_FAILED;
        headcount->arriving += !bot->admitted && bot->state != BOT_FAILED;
    }
}

void swarm_hold_back(Swarm *swarm, bool held_back)
{
    swarm->held_back = held_back;
}

void swarm_revive(Swarm *swarm)
{
    for (Bot *bot = swarm->bots; bot < swarm->bots + swarm->count; bot++) {
        if (bot->state == BOT_FAILED)
            bot->state = BOT_AWAY;
        if (bot->state == BOT_AWAY)
            bot->admitted = false;
    }
}

void swarm_hurry(Swarm *swarm)
{
    swarm->hurried = true;
}

void swarm_hand_over(Swarm *swarm, Tally *tallies)
{
    Micros now = clock_now();
    for (uint32_t i = 0; i < swarm->count; i++)
        bot_report(&swarm->bots[i], now);
    for (uint32_t i = 0; i < swarm->plan->target_count; i++) {
        tally_merge(&tallies[i], &swarm->tallies[i]);
        tally_clear(&swarm->tallies[i]);
    }
}
