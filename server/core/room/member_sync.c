#include "server/core/room/member_sync.h"

#include "server/core/connection/limits.h"
#include "server/core/room/message_batcher.h"

#include <stdlib.h>
#include <string.h>

void member_sync_init(MemberSync *sync, const Members *members)
{
    *sync = (MemberSync){.pending = allocate(members->slots, sizeof(bool))};
}

void member_sync_destroy(MemberSync *sync)
{
    free(sync->pending);
}

static struct MemberRow member_row(const Seat *seat, Presence presence)
{
    struct MemberRow row = {.number = seat->number, .presence = (uint8_t)presence};
    memcpy(row.name, seat->name, NAME_SIZE);
    return row;
}

void member_sync_send_all(const Members *members, Connection *connection)
{
    MessageBatcher batcher = {members, connection, {.type = MESSAGE_MEMBERS}};
    MemberList *list = &batcher.message.members;
    MEMBERS_EACH (seat, members)
        list->rows[batcher_next_row(&batcher, &list->count, MEMBER_ROWS)] =
            member_row(seat, seat_presence(seat));
    batcher_flush(&batcher, &list->count);
}

bool member_sync_is_prompt(const MemberSync *sync, const Members *members)
{
    return !members_are_crowd(members) && sync->recent_changes < MEMBER_CHANGES_BURST;
}

void member_sync_publish(MemberSync *sync, const Members *members, const Seat *seat,
                         Presence presence)
{
    if (!member_sync_is_prompt(sync, members)) {
        sync->pending[seat->number] = true;
        return;
    }
    sync->recent_changes++;
    Message message = {.type = MESSAGE_MEMBERS, .members = {1, {member_row(seat, presence)}}};
    members_broadcast(members, &message);
}

void member_sync_refill(MemberSync *sync)
{
    sync->recent_changes = MAX(sync->recent_changes - MEMBER_CHANGES_PER_PERIOD, 0);
}

void member_sync_catch_up(MemberSync *sync, const Members *members)
{
    MessageBatcher batcher = {members, NULL, {.type = MESSAGE_MEMBERS}};
    MemberList *list = &batcher.message.members;
    for (uint32_t number = 1; number < members->slots; number++) {
        if (!sync->pending[number])
            continue;
        const Seat *seat = members->seats[number];
        list->rows[batcher_next_row(&batcher, &list->count, MEMBER_ROWS)] =
            seat ? member_row(seat, seat_presence(seat))
                 : (struct MemberRow){.number = number, .presence = PRESENCE_GONE};
        sync->pending[number] = false;
    }
    batcher_flush(&batcher, &list->count);
}
