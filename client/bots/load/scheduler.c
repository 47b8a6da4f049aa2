#include "client/bots/load/scheduler.h"

#include "common/rules/tick.h"

Micros scheduler_due(const Scheduler *scheduler)
{
    return scheduler->epoch + ticks_to_micros(scheduler->next) / scheduler->slices;
}

uint32_t scheduler_slice(const Scheduler *scheduler)
{
    return (uint32_t)(scheduler->next % scheduler->slices);
}

/* Only whole frames are skipped, so that the slices keep their turns and none starves. */
void scheduler_skip_missed(Scheduler *scheduler, Histogram *lag, Micros now)
{
    int64_t frames = (int64_t)micros_to_ticks(now - scheduler_due(scheduler));
    for (int64_t i = 0; i < frames * scheduler->slices; i++)
        scheduler_advance(scheduler, lag, now);
}

void scheduler_advance(Scheduler *scheduler, Histogram *lag, Micros now)
{
    histogram_add(lag, now - scheduler_due(scheduler));
    scheduler->next++;
}
