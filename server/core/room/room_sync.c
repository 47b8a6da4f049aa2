#include "server/core/room/room_sync.h"

#include "common/base/text.h"
#include "common/campaign/cylinder.h"
#include "server/core/room/message_batcher.h"

enum { PERIOD_TICKS = 2 * TICK_HZ, CROWD_PERIOD_TICKS = TICK_HZ / 3 };

void room_sync_init(RoomSync *sync, const World *world, const Members *members)
{
    *sync = (RoomSync){.world = world,
                       .members = members,
                       .sent_round = *world_round(world),
                       .sent_arena = world_arena_number(world),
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

/* A version 1 client expects a bullet back as soon as it lands. Told to repeat more slowly, it
 * does not show bolts that the campaign would refuse. */
static Rules rules_for(const World *world, const Seat *seat)
{
    Rules rules = *world_rules(world);
    if (world_is_campaign(world) && !seat_knows_campaign(seat))
        rules.shot_repeat_ticks =
            MAX(rules.shot_repeat_ticks,
                (cylinder_return_ticks(&rules, WEAPON_BOLT) - 1) / rules.player_bullets + 1);
    return rules;
}

static void send_rules(const World *world, const Seat *seat)
{
    Rules rules = rules_for(world, seat);
    bool sends_all = world_is_campaign(world) && seat_knows_campaign(seat);
    MessageBatcher batcher = {.connection = seat->connection, .message.type = MESSAGE_RULES};
    RuleList *list = &batcher.message.rules;
    for (size_t i = 0; i < rules_option_count; i++) {
        if (!sends_all && !rule_is_version_1(&rules_options[i]))
            continue;
        struct RuleRow *row = &list->rows[batcher_next_row(&batcher, &list->count, RULE_ROWS)];
        text_copy(row->name, sizeof row->name, rules_options[i].name);
        row->value = option_load(&rules_options[i], &rules);
    }
    batcher_flush(&batcher, &list->count);
}

void room_sync_send_all(RoomSync *sync, Seat *seat, bool shielded)
{
    send_rules(sync->world, seat);
    member_sync_send_all(sync->members, seat->connection);
    score_sync_send_all(&sync->scores, sync->members, sync->world, seat->connection);
    connection_send(seat->connection,
                    &(Message){.type = MESSAGE_ROUND, .round = *world_round(sync->world)});
    if (world_is_campaign(sync->world))
        campaign_sync_send_all(sync->members, sync->world, seat);
    map_sync_start(&sync->map, seat, sync->world, shielded);
}

static void send_colours(const Members *members, Connection *connection)
{
    Message message = {.type = MESSAGE_LOBBY, .lobby.stage = LOBBY_PLAYING};
    LobbyStatus *lobby = &message.lobby;
    MEMBERS_EACH (seat, members)
        if (seat->colour && lobby->count < LOBBY_ROWS)
            lobby->rows[lobby->count++] = (struct LobbyRow){seat->number, .colour = seat->colour};
    connection_send(connection, &message);
}

void room_sync_describe(RoomSync *sync, Connection *connection)
{
    Seat spectator = {.connection = connection, .capabilities = CAPABILITIES_KNOWN};
    room_sync_send_all(sync, &spectator, false);
    while (spectator.map_cells_sent < map_area(world_map(sync->world)))
        map_sync_continue(&spectator, sync->world);
    send_colours(sync->members, connection);
}

void room_sync_publish_round(RoomSync *sync)
{
    const Round *round = world_round(sync->world), *sent = &sync->sent_round;
    bool new_round = round->number != sent->number;
    bool new_phase = new_round || round->phase != sent->phase;
    bool new_arena = new_round || world_arena_number(sync->world) != sync->sent_arena;
    if (!new_arena && !new_phase && round->next_tick == sent->next_tick &&
        round->wave == sent->wave)
        return;
    if (new_arena) {
        sync->sent_arena = world_arena_number(sync->world);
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
            send_rules(sync->world, seat);
    /* A round keeps the number of the lobby before it, and is new all the same. */
    sync->sent_round.number = 0;
    room_sync_publish_round(sync);
    MEMBERS_EACH (seat, sync->members)
        if (seat->connection && world_is_campaign(sync->world))
            campaign_sync_send_all(sync->members, sync->world, seat);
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
