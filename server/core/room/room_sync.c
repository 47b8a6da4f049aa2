#include "server/core/room/room_sync.h"

#include "common/base/text.h"
#include "server/core/room/message_batcher.h"

enum { PERIOD_TICKS = 2 * TICK_HZ, CROWD_PERIOD_TICKS = TICK_HZ / 3 };

void room_sync_init(RoomSync *sync, const World *world, const Members *members)
{
    *sync = (RoomSync){.world = world,
                       .members = members,
                       .sent_round = *world_round(world),
                       .period_ends = world_now(world)};
    member_sync_init(&sync->member_list, members);
    map_sync_init(&sync->map);
    map_sync_measure(&sync->map, world);
}

void room_sync_destroy(RoomSync *sync)
{
    member_sync_destroy(&sync->member_list);
    map_sync_destroy(&sync->map);
}

static void send_rules(const Rules *rules, Connection *connection)
{
    MessageBatcher batcher = {.connection = connection, .message.type = MESSAGE_RULES};
    RuleList *list = &batcher.message.rules;
    for (size_t i = 0; i < rules_option_count; i++) {
        struct RuleRow *row = &list->rows[batcher_next_row(&batcher, &list->count, RULE_ROWS)];
        text_copy(row->name, sizeof row->name, rules_options[i].name);
        row->value = option_load(&rules_options[i], rules);
    }
    batcher_flush(&batcher, &list->count);
}

void room_sync_send_all(RoomSync *sync, Seat *seat, bool shielded)
{
    send_rules(world_rules(sync->world), seat->connection);
    member_sync_send_all(sync->members, seat->connection);
    score_sync_send_all(&sync->scores, sync->members, sync->world, seat->connection);
    connection_send(seat->connection,
                    &(Message){.type = MESSAGE_ROUND, .round = *world_round(sync->world)});
    map_sync_start(&sync->map, seat, sync->world, shielded);
}

void room_sync_publish_round(RoomSync *sync)
{
    const Round *round = world_round(sync->world), *sent = &sync->sent_round;
    bool new_round = round->number != sent->number;
    bool new_phase = new_round || round->phase != sent->phase;
    if (!new_phase && round->next_tick == sent->next_tick && round->wave == sent->wave)
        return;
    if (new_round) {
        map_sync_measure(&sync->map, sync->world);
        MEMBERS_EACH (seat, sync->members)
            if (seat->connection)
                map_sync_start(&sync->map, seat, sync->world, true);
    }
    if (new_phase)
        score_sync_publish(&sync->scores, sync->members, sync->world, UINT32_MAX);
    sync->sent_round = *round;
    members_broadcast(sync->members, &(Message){.type = MESSAGE_ROUND, .round = *round});
}

void room_sync_publish_game(RoomSync *sync)
{
    MEMBERS_EACH (seat, sync->members)
        if (seat->connection)
            send_rules(world_rules(sync->world), seat->connection);
    /* A round keeps the number of the lobby before it, and is new all the same. */
    sync->sent_round.number = 0;
    room_sync_publish_round(sync);
}

/* Each message to a crowd is a large part of a tick, so the three kinds take turns. */
void room_sync_publish_periodic(RoomSync *sync)
{
    enum { TURN_MEMBERS, TURN_MAP, TURN_SCORES, TURNS };
    Tick now = world_now(sync->world);
    if (!tick_reached(now, sync->period_ends))
        return;
    bool crowd = members_are_crowd(sync->members);
    sync->period_ends = tick_add(now, crowd ? CROWD_PERIOD_TICKS : PERIOD_TICKS);
    sync->turn = (sync->turn + 1) % TURNS;
    member_sync_refill(&sync->member_list);
    if (!crowd || sync->turn == TURN_MEMBERS)
        member_sync_catch_up(&sync->member_list, sync->members);
    if (!crowd || sync->turn == TURN_MAP)
        map_sync_catch_up(&sync->map, sync->members, sync->world);
    if (!crowd || sync->turn == TURN_SCORES)
        score_sync_publish(&sync->scores, sync->members, sync->world,
                           crowd ? SCORE_ROWS : UINT32_MAX);
}
