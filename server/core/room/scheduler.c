#include "server/core/room/scheduler.h"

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
    schedule_remove(&scheduler->schedule, room->slice, room->size);
}

/* Under overload the rooms take turns at being skipped, so that the relief is even. */
static void send_snapshots(RoomScheduler *scheduler, Room *room, Micros now)
{
    if ((room->turns++ + pool_handle(room).index) % overload_every(scheduler->overload) == 0)
        room_send_snapshots(room, scheduler->stats, now);
    else
        scheduler->stats->snapshots_shed += members_count(&room->members);
}

static void run_slice(RoomScheduler *scheduler, uint32_t slice, bool sends, bool late, Micros now)
{
    ServerStats *stats = scheduler->stats;
    for (Room *room = scheduler->slices[slice]; room; room = room->next_in_slice) {
        if (room->paused)
            continue;
        Micros began = room_scheduler_clock(scheduler);
        room_tick(room);
        Micros ticked = room_scheduler_clock(scheduler);
        if (sends)
            send_snapshots(scheduler, room, now);
        else
            room_sync_publish_periodic(&room->sync);
        Micros ended = room_scheduler_clock(scheduler);

        stats->ticks++;
        stats->late_ticks += late;
        stats->simulating += ticked - began;
        stats->replicating += ended - ticked;
        if (sends)
            score_sync_note_tick_cost(&room->sync.scores, ended - began);
    }
}

void room_scheduler_run(RoomScheduler *scheduler, Micros now)
{
    Schedule *schedule = &scheduler->schedule;
    scheduler->stats->skipped_ticks += (uint64_t)schedule_skip(schedule, now) * schedule->rooms;
    uint32_t slice;
    Micros due;
    while (schedule_take(schedule, now, &slice, &due)) {
        bool late = now - due > ticks_to_micros(1);
        run_slice(scheduler, slice, true, late, now);
        run_slice(scheduler, (slice + SLICES_PER_TICK) % SLICES, false, late, now);
    }
}
