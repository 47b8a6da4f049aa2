#include "server/core/room/scheduler.h"

enum {
    BURST_MEMBERS = 48,
    /* From here up, a room has left the cache between one tick and the next. */
    PAIRING_ROOMS = 6,
};

void room_scheduler_add(RoomScheduler *scheduler, Room *room, Micros now)
{
    room->slice = schedule_add(&scheduler->schedule, room->size, now);
    room->next_in_slice = scheduler->slices[room->slice];
    scheduler->slices[room->slice] = room;
}

void room_scheduler_remove(RoomScheduler *scheduler, Room *room)
{
    Room **link = &scheduler->slices[room->slice];
    while (*link != room)
        link = &(*link)->next_in_slice;
    *link = room->next_in_slice;
    if (scheduler->next_room == room)
        scheduler->next_room = room->next_in_slice;
    schedule_remove(&scheduler->schedule, room->slice, room->size);
}

/* Under overload the rooms take turns at being skipped, so that the relief is even. */
static void send_snapshots(RoomScheduler *scheduler, Room *room, Micros now)
{
    if ((room->turns++ + pool_handle(room).index) % overload_every(scheduler->overload) == 0)
        room_send_snapshots(room, false, scheduler->stats, now);
    else
        scheduler->stats->snapshots_shed += members_count(&room->members);
}

static void run_tick(RoomScheduler *scheduler, Room *room, bool sends, Micros now)
{
    ServerStats *stats = scheduler->stats;
    Micros began = room_scheduler_clock(scheduler);
    room_tick(room);
    Micros ticked = room_scheduler_clock(scheduler);
    if (sends)
        send_snapshots(scheduler, room, now);
    else
        room_sync_publish_periodic(&room->sync);
    if (!sends && scheduler->sends_every_tick && scheduler->overload->level == OVERLOAD_NONE)
        room_send_snapshots(room, true, stats, now);
    Micros ended = room_scheduler_clock(scheduler);

    stats->ticks++;
    stats->late_ticks += scheduler->is_late;
    stats->simulating += ticked - began;
    stats->replicating += ended - ticked;
    if (sends)
        score_sync_note_tick_cost(&room->sync.scores, ended - began);
}

/* Gives false if it has stopped at the end of a burst. */
static bool run_sending_rooms(RoomScheduler *scheduler, Micros now)
{
    for (uint32_t members = 0; scheduler->next_room;) {
        if (scheduler->has_bursts && members >= BURST_MEMBERS)
            return false;
        Room *room = scheduler->next_room;
        scheduler->next_room = room->next_in_slice;
        if (room->owes_tick && !room->paused)
            run_tick(scheduler, room, false, now);
        room->owes_tick = false;
        if (!room->paused)
            run_tick(scheduler, room, true, now);
        members += members_count(&room->members);
    }
    return true;
}

static void run_other_rooms(RoomScheduler *scheduler, Micros now)
{
    bool puts_off = !scheduler->sends_every_tick && scheduler->schedule.rooms >= PAIRING_ROOMS;
    uint32_t slice = (scheduler->slice + SLICES_PER_TICK) % SLICES;
    for (Room *room = scheduler->slices[slice]; room; room = room->next_in_slice) {
        room->owes_tick = puts_off && !room->paused;
        if (!puts_off && !room->paused)
            run_tick(scheduler, room, false, now);
    }
}

void room_scheduler_run(RoomScheduler *scheduler, Micros now)
{
    Schedule *schedule = &scheduler->schedule;
    scheduler->stats->skipped_ticks += (uint64_t)schedule_skip(schedule, now) * schedule->rooms;
    for (Micros due = now;
         scheduler->is_in_beat || schedule_take(schedule, now, &scheduler->slice, &due);) {
        if (!scheduler->is_in_beat) {
            scheduler->is_late = now - due > ticks_to_micros(1);
            scheduler->next_room = scheduler->slices[scheduler->slice];
        }
        scheduler->is_in_beat = !run_sending_rooms(scheduler, now);
        if (scheduler->is_in_beat)
            return;
        run_other_rooms(scheduler, now);
    }
}
