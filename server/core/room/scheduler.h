/* Runs every open room at the times that the tick schedule gives it, and counts what that costs.
 *
 * Nobody sees the tick between two snapshots. So a server with many rooms puts it off, and runs a
 * room's two ticks together while that room is in the cache. */
#pragma once

#include "server/core/load/overload.h"
#include "server/core/load/schedule.h"
#include "server/core/room/room.h"

/* Set the members up to `sends_every_tick`, and leave the rest as zeros. */
typedef struct RoomScheduler {
    ServerStats *stats;
    const Overload *overload;
    Micros (*clock)(void); /* may be NULL */
    bool has_bursts;       /* as in a ServerDesc */
    bool sends_every_tick;
    Schedule schedule;
    Room *slices[SLICES]; /* each is a list */

    /* The beat that is being run. */
    bool is_in_beat, is_late;
    uint32_t slice;
    Room *next_room;
} RoomScheduler;

/* The room must be in a pool. */
void room_scheduler_add(RoomScheduler *scheduler, Room *room, Micros now);
void room_scheduler_remove(RoomScheduler *scheduler, Room *room);

/* Runs the ticks that are due, and sends their snapshots. */
void room_scheduler_run(RoomScheduler *scheduler, Micros now);

/* The real time, which is only for measuring what work costs. */
static inline Micros room_scheduler_clock(const RoomScheduler *scheduler)
{
    return scheduler->clock ? scheduler->clock() : 0;
}
