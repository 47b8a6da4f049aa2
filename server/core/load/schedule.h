/* The tick schedule, which says when each room ticks. The time between two snapshots is cut into
 * slices, and each room belongs to one. A room ticks in its slice and again half a period later,
 * and it sends its snapshots in its slice. So a busy server works in short bursts between which the
 * socket is read, and a quiet one wakes only 60 times a second.
 *
 * A beat is the moment at which one slice begins. Beats are counted from time zero, so deadlines
 * never drift. */
#pragma once

#include "common/rules/tick.h"

enum { SLICES_PER_TICK = 8, SLICES = SLICES_PER_TICK * TICKS_PER_SNAPSHOT };

typedef struct Schedule {
    int64_t next_beat;
    uint32_t rooms;
    uint32_t places[SLICES]; /* for players, in each slice's rooms */
} Schedule;

/* Gives the slice for a new room. */
uint32_t schedule_add(Schedule *schedule, uint32_t room_size, Micros now);
void schedule_remove(Schedule *schedule, uint32_t slice, uint32_t room_size);

/* When the next room ticks, or NEVER. */
Micros schedule_deadline(const Schedule *schedule);

/* A short stall is caught up with. After a longer one, gives up the ticks and says how many. */
int64_t schedule_skip(Schedule *schedule, Micros now);

/* Takes the next beat that is due, if any: the slice that sends, and when it should have begun. */
bool schedule_take(Schedule *schedule, Micros now, uint32_t *slice, Micros *due);
