#include "client/bots/timetable.h"

#include "common/rules/tick.h"

Micros timetable_due(const Timetable *timetable)
{
    return timetable->epoch + ticks_to_micros(timetable->next) / timetable->slices;
}

uint32_t timetable_slice(const Timetable *timetable)
{
    return (uint32_t)(timetable->next % timetable->slices);
}

/* Only whole frames are skipped, so that the slices keep their turns and none starves. */
void timetable_skip_missed(Timetable *timetable, Histogram *lag, Micros now)
{
    int64_t frames = (int64_t)micros_to_ticks(now - timetable_due(timetable));
    for (int64_t i = 0; i < frames * timetable->slices; i++)
        timetable_advance(timetable, lag, now);
}

void timetable_advance(Timetable *timetable, Histogram *lag, Micros now)
{
    histogram_add(lag, now - timetable_due(timetable));
    timetable->next++;
}
