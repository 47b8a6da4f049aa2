#include "server/core/room/room.h"

#include "common/base/text.h"

#include <stdlib.h>
#include <string.h>

static Rules rules_of(RoomGame game)
{
    Rules rules = room_config_rules(game.type, game.in_lobby ? NULL : game.map);
    return game.variation ? variation_apply(*game.variation, game.type->mode, &rules) : rules;
}

static GameModeKind mode_of(RoomGame game)
{
    return game.in_lobby ? MODE_LOBBY : game.type->mode;
}

static void note_game(Room *room, RoomGame game)
{
    const Variation *variation = game.variation;
    room->type = *game.type;
    room->is_outdated = false;
    room->is_in_lobby = game.in_lobby;
    room->difficulty = variation ? (uint8_t)(variation->difficulty - DIFFICULTY_EASY)
                                 : room_config_difficulty(game.type);
    round_log_destroy(&room->log);
    if (game.in_lobby || !game.type->keeps_rounds)
        return;
    bool is_resized = variation && variation->arena != ARENA_MEDIUM && !game.map;
    round_log_begin(&room->log,
                    &(RoundLogDesc){
                        .sink = room->round_sink,
                        .world = room->world,
                        .type = &room->type,
                        .room_id = room->id,
                        .room_size = room->size,
                        .room = room->name,
                        .difficulty = room->difficulty,
                        .is_varied = variation && (is_resized || variation->friendly_fire),
                        .map = room_config_map_key(game.type, game.map),
                    });
}

void room_init(Room *room, const RoomDesc *desc)
{
    *room = (Room){.id = desc->id,
                   .size = desc->size,
                   .max_players = desc->size,
                   .round_sink = desc->round_sink,
                   .replay_sink = desc->replay_sink,
                   .name_key = text_name_key(desc->name)};
    text_copy(room->name, sizeof room->name, desc->name);
    Rules rules = rules_of(desc->game);
    room->world = world_create((WorldDesc){
        .rules = &rules,
        .seed = desc->seed,
        .max_players = room->size,
        .first_tick = desc->first_tick,
        .mode = mode_of(desc->game),
        .map = desc->game.map,
        .day = desc->day,
        .least_entities = desc->least_entities,
    });
    note_game(room, desc->game);
    members_init(&room->members, room->size);
    record_cache_init(&room->cache, room->world);
    room_sync_init(&room->sync, room->world, &room->members);
    chat_init(&room->chat);
}

void room_stop_recording(Room *room)
{
    if (room->recording)
        recording_stop(room->recording);
    room->recording = NULL;
    room->members.recording = NULL;
}

static void describe_for_replay(void *sync, Connection *connection)
{
    room_sync_describe(sync, connection);
}

/* Each round has a replay of its own, from when it has a player. */
static void update_recording(Room *room)
{
    bool is_wanted = replay_sink_is_on(room->replay_sink) && !room->is_in_lobby;
    if (room->recording &&
        (!is_wanted || room->recording->round != world_round(room->world)->number))
        room_stop_recording(room);
    if (room->recording || !is_wanted || room->members.players == 0)
        return;
    room->recording =
        recording_start(&(RecordingDesc){room->replay_sink, room->world, room->type.title,
                                         room->size, describe_for_replay, &room->sync});
    room->members.recording = &room->recording->connection;
}

void room_destroy(Room *room)
{
    room_stop_recording(room);
    free(room->lobby);
    free(room->ballot);
    entry_destroy(&room->entry);
    round_log_destroy(&room->log);
    chat_destroy(&room->chat);
    room_sync_destroy(&room->sync);
    record_cache_destroy(&room->cache);
    members_destroy(&room->members);
    world_destroy(room->world);
}

static PlayerRecord record_of(const Seat *seat)
{
    PlayerRecord record = round_log_figures(seat->room->world, seat->player);
    text_copy(record.name, sizeof record.name, seat->name);
    text_copy(record.identity, sizeof record.identity, seat->person.identity);
    record.is_bot = seat->says_bot;
    return record;
}

static void finish_round(Room *room)
{
    PlayerRecord *players = allocate(room->size, sizeof *players);
    uint32_t count = 0;
    MEMBERS_EACH (seat, &room->members)
        if (seat_plays(seat))
            players[count++] = record_of(seat);
    ReplayLink replay = {0};
    if (room->recording && recording_flush(room->recording)) {
        text_copy(replay.name, sizeof replay.name, room->recording->name);
        replay.is_listed = room->recording->listing == LISTING_PUBLIC;
    }
    round_log_finish(&room->log, players, count, &replay);
    free(players);
}

void room_note_leaver(Room *room, const Seat *seat)
{
    if (room->members.players == 1 && round_log_is_under_way(&room->log)) {
        finish_round(room);
    } else if (round_log_is_on(&room->log)) {
        PlayerRecord record = record_of(seat);
        round_log_note_leaver(&room->log, &record);
    }
}

void room_change_game(Room *room, RoomGame game, uint32_t round)
{
    if (round_log_is_under_way(&room->log))
        finish_round(room);
    room_stop_recording(room);
    Rules rules = rules_of(game);
    world_change_game(room->world, mode_of(game), &rules, game.map, round);
    note_game(room, game);
    record_cache_fit_game(&room->cache, room->world);
    room_sync_publish_game(&room->sync);
}

bool room_has_space(const Room *room, bool spectate)
{
    return spectate ? room->members.spectators < room->size
                    : room->members.players < room->max_players;
}

const char *room_password(const Room *room)
{
    return room->type.password[0] ? room->type.password : room->entry.password;
}

void room_bar(Room *room, const Seat *seat, Removal removal)
{
    MEMBERS_EACH (other, &room->members)
        removal.shares_address |=
            other != seat && ip_same_subscriber(other->person.ip, removal.person.ip);
    entry_bar(&room->entry, &removal);
}

MemberInfo room_describe_member(const Seat *seat)
{
    MemberInfo member = {
        .id = seat->id,
        .presence = seat_presence(seat),
        .person = seat->person,
        .score = seat_plays(seat) ? world_player(seat->room->world, seat->player).score : 0,
        .room_id = seat->room->id,
        .joined = seat->joined,
        .name_shape = seat->name_shape,
        .is_bot = seat->says_bot,
        .is_moderator = seat->is_moderator,
    };
    memcpy(member.name, seat->name, NAME_SIZE);
    memcpy(member.room, seat->room->name, NAME_SIZE);
    return member;
}

static void announce_downs(Room *room)
{
    SimEvents events = world_events(room->world);
    for (const SimEvent *event = events.begin; event < events.end; event++) {
        if (event->type != SIM_EVENT_DOWNED)
            continue;
        const Seat *shooter = room->members.seats[event->by_player];
        chat_post(&room->chat, &room->members, LINE_DOWNED, room->members.seats[event->player],
                  shooter ? shooter->name : entity_kind_name(event->by_kind));
    }
}

void room_tick(Room *room)
{
    world_tick(room->world);
    if (room->recording || room->replay_sink->is_wanted)
        update_recording(room);
    if (!members_are_crowd(&room->members))
        announce_downs(room);
    map_sync_publish(&room->sync.map, &room->members, room->world);
    room_sync_publish_round(&room->sync);
    if (world_is_campaign(room->world))
        campaign_sync_publish(&room->sync.campaign, &room->members, room->world);
    if (round_log_is_on(&room->log) && round_log_tick(&room->log, room->members.players))
        finish_round(room);
}

/* With a thousand players, most of a snapshot's cost would be waiting for memory. So each seat is
 * fetched two turns ahead, and what it points to one turn ahead. */
static void prefetch_seats(const Members *members, uint32_t number)
{
    if (number + 2 < members->slots && members->seats[number + 2])
        seat_prefetch(members->seats[number + 2]);
    const Seat *next = number + 1 < members->slots ? members->seats[number + 1] : NULL;
    if (next && next->connection)
        state_channel_prefetch(&next->channel, next->connection);
}

void room_send_snapshots(Room *room, bool is_extra, ServerStats *stats, Micros now)
{
    prefetch_seats(&room->members, 0);
    record_cache_update(&room->cache, room->world, is_extra);
    if (room->recording && !is_extra)
        recording_add_snapshot(room->recording, &room->cache);
    MEMBERS_EACH (seat, &room->members) {
        prefetch_seats(&room->members, seat->number);
        if (!seat->connection)
            continue;
        if (!is_extra)
            map_sync_continue(seat, room->world);
        state_channel_send_snapshot(&seat->channel, seat->connection, &room->cache, stats, now);
    }
}
