#include "client/bots/load/worker.h"

#include "client/bots/load/bot.h"
#include "client/bots/load/scheduler.h"
#include "common/base/clock.h"

#include <stdlib.h>

enum {
    MOST_SLICES = 16,
    /* For all threads together. Joins stay under the 1,000 key exchanges that a server makes in a
     * second, and goodbyes within its receive buffer. */
    JOINS_PER_FRAME = 16,
    GOODBYES_PER_FRAME = 64,
};

struct Worker {
    const Plan *plan;
    uint32_t share;
    Bot *bots;
    uint32_t count;
    uint32_t wanted; /* of the whole run's */
    bool hurried, held_back;
    Scheduler scheduler;
    double joins_allowed, goodbyes_allowed;
    Measurements *measurements;
};

Worker *worker_create(const Plan *plan, uint32_t share, Problem *problem)
{
    uint32_t threads = (uint32_t)plan->threads;
    uint32_t count = ((uint32_t)plan->bots - share + threads - 1) / threads;
    Worker *worker = allocate(1, sizeof *worker);
    *worker = (Worker){
        .plan = plan,
        .share = share,
        .bots = allocate(count, sizeof(Bot)),
        .count = count,
        .scheduler.slices = MIN(count, MOST_SLICES),
        .measurements = measurements_create(plan),
    };
    for (uint32_t i = 0; i < count; i++) {
        if (!bot_init(&worker->bots[i], i * threads + share, plan, worker->measurements->samples,
                      problem)) {
            worker_destroy(worker);
            return NULL;
        }
    }
    return worker;
}

void worker_destroy(Worker *worker)
{
    for (uint32_t i = 0; i < worker->count; i++)
        bot_destroy(&worker->bots[i]);
    free(worker->bots);
    measurements_destroy(worker->measurements);
    free(worker);
}

/* The threads take turns within a slice, so that together they are no burst either. */
void worker_begin(Worker *worker, Micros now)
{
    Micros slice = ticks_to_micros(1) / worker->scheduler.slices;
    worker->scheduler.epoch = now + slice * worker->share / worker->plan->threads;
}

/* One turn that a slice did not use is kept for the next. Were it dropped, a share of less than one
 * would add up to a turn in the same slices of every frame, and the others' bots would never get
 * one. */
static void allow(const Worker *worker, double *allowed, double per_frame)
{
    *allowed = MIN(*allowed, 1) + per_frame / worker->plan->threads / worker->scheduler.slices;
}

static bool spend(double *allowed)
{
    if (*allowed < 1)
        return false;
    *allowed -= 1;
    return true;
}

static void steer(Worker *worker, Bot *bot, Micros now)
{
    bool wanted = bot->index < worker->wanted;
    switch (bot->state) {
    case BOT_AWAY:
        bot->admitted = bot->admitted && wanted;
        /* A churning bot comes straight back, or it would use up the turns of newcomers. */
        if (wanted && !bot->lingering &&
            (bot->admitted || (!worker->held_back && spend(&worker->joins_allowed))))
            bot_start(bot, clock_now());
        break;
    case BOT_JOINING:
        /* A churning bot waits for its answer, which may be the only sign of a dead server. */
        if (!wanted && (!bot->admitted || worker->hurried))
            bot_settle(bot, now);
        break;
    case BOT_PLAYING:
        if (!wanted || now >= bot->until)
            bot_settle(bot, now);
        break;
    case BOT_SETTLING:
        if ((worker->hurried || bot_is_settled(bot, now)) && spend(&worker->goodbyes_allowed))
            bot_leave(bot, clock_now());
        break;
    case BOT_FAILED:
        break;
    }
}

Micros worker_advance(Worker *worker)
{
    Scheduler *scheduler = &worker->scheduler;
    Histogram *lag = &worker->measurements->generator.times[TIME_LAG];
    Micros began = clock_now();
    scheduler_skip_missed(scheduler, lag, began);
    Micros due = scheduler_due(scheduler);
    if (began < due)
        return due;

    allow(worker, &worker->joins_allowed, JOINS_PER_FRAME);
    allow(worker, &worker->goodbyes_allowed, GOODBYES_PER_FRAME);
    for (uint32_t i = scheduler_slice(scheduler); i < worker->count; i += scheduler->slices) {
        Bot *bot = &worker->bots[i];
        /* Thousands of bots do not fit in the cache, so most of their cost is cache misses. */
        if (i + 2 * scheduler->slices < worker->count) {
            prefetch(bot + 2 * scheduler->slices, offsetof(Bot, link_failure));
            bot_prefetch(bot + scheduler->slices);
        }
        if (bot->lingering)
            bot_linger(bot, clock_now());
        steer(worker, bot, began);
        /* A slice of hundreds takes milliseconds, so each bot reads the clock afresh. */
        if (bot->client)
            bot_serve(bot, due, clock_now());
    }
    scheduler_advance(scheduler, lag, clock_now());
    return scheduler_due(scheduler);
}

static void count_bot(const Worker *worker, const Bot *bot, Headcount *headcount)
{
    headcount->connected += bot_is_connected(bot);
    if (bot->index >= worker->wanted) {
        headcount->leaving += bot->client || bot->lingering;
        return;
    }
    headcount->wanted++;
    headcount->admitted += bot->admitted;
    headcount->failed += bot->state == BOT_FAILED;
    headcount->arriving += !bot->admitted && bot->state != BOT_FAILED;
}

void worker_call(Worker *worker, uint32_t count, Headcount *headcount)
{
    worker->wanted = count;
    for (const Bot *bot = worker->bots; bot < worker->bots + worker->count; bot++)
        count_bot(worker, bot, headcount);
}

void worker_hold_back(Worker *worker, bool held_back)
{
    worker->held_back = held_back;
}

void worker_retry_failed(Worker *worker)
{
    for (Bot *bot = worker->bots; bot < worker->bots + worker->count; bot++) {
        if (bot->state == BOT_FAILED)
            bot->state = BOT_AWAY;
        if (bot->state == BOT_AWAY)
            bot->admitted = false;
    }
}

void worker_hurry(Worker *worker)
{
    worker->hurried = true;
}

void worker_collect(Worker *worker, Measurements *measurements)
{
    Measurements *own = worker->measurements;
    Micros now = clock_now();
    for (Bot *bot = worker->bots; bot < worker->bots + worker->count; bot++) {
        bot_report(bot, now);
        count_bot(worker, bot, &measurements->samples[bot->sample - own->samples].headcount);
    }
    tally_merge(&measurements->generator, &own->generator);
    tally_clear(&own->generator);
    for (uint32_t i = 0; i < sample_count(worker->plan); i++) {
        tally_merge(&measurements->samples[i].tally, &own->samples[i].tally);
        tally_clear(&own->samples[i].tally);
        if (*own->samples[i].server.key)
            measurements->samples[i].server = own->samples[i].server;
    }
}
