#include "server/core/load/schedule.h"

enum {
    BEATS_PER_SECOND = TICK_HZ * SLICES_PER_TICK,
    /* The cheapest burst: more wakes cost more, and longer ones pile input up in the socket. */
    SLICE_PLAYERS = 208,
    MAX_CATCH_UP_TICKS = 8,
};

/* Pairs that share their wakes come together, and the pairs are spread over the tick. */
static const uint8_t filling_order[SLICES] = {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};

static Micros beat_time(int64_t beat)
{
    return (beat * SECOND + BEATS_PER_SECOND - 1) / BEATS_PER_SECOND;
}

static int64_t beat_at(Micros now)
{
    return now * BEATS_PER_SECOND / SECOND;
}

uint32_t schedule_add(Schedule *schedule, uint32_t room_size, Micros now)
{
    if (schedule->rooms++ == 0)
        schedule->next_beat = beat_at(now) + 1;
    uint32_t best = 0;
    for (int i = 0; i < SLICES; i++) {
        uint32_t slice = filling_order[i];
        if (schedule->places[slice] + room_size <= SLICE_PLAYERS) {
            best = slice;
            break;
        }
        if (schedule->places[slice] < schedule->places[best])
            best = slice;
    }
    schedule->places[best] += room_size;
    return best;
}

void schedule_remove(Schedule *schedule, uint32_t slice, uint32_t room_size)
{
    schedule->rooms--;
    schedule->places[slice] -= room_size;
}

static int64_t next_busy_beat(const Schedule *schedule)
{
    int64_t beat = schedule->next_beat;
    while (!schedule->places[beat % SLICES] && !schedule->places[(beat + SLICES_PER_TICK) % SLICES])
        beat++;
    return beat;
}

Micros schedule_deadline(const Schedule *schedule)
{
    return schedule->rooms ? beat_time(next_busy_beat(schedule)) : NEVER;
}

int64_t schedule_skip(Schedule *schedule, Micros now)
{
    int64_t ticks_behind = (beat_at(now) - schedule->next_beat) / SLICES_PER_TICK;
    if (!schedule->rooms || ticks_behind <= MAX_CATCH_UP_TICKS)
        return 0;
    int64_t periods = ticks_behind / TICKS_PER_SNAPSHOT;
    schedule->next_beat += periods * SLICES;
    return periods * TICKS_PER_SNAPSHOT;
}

bool schedule_take(Schedule *schedule, Micros now, uint32_t *slice, Micros *due)
{
    *due = schedule_deadline(schedule);
    if (*due > now)
        return false;
    int64_t beat = next_busy_beat(schedule);
    *slice = (uint32_t)(beat % SLICES);
    schedule->next_beat = beat + 1;
    return true;
}
