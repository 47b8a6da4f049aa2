#include "server/core/room/room.h"

#include "common/base/text.h"

#include <stdlib.h>

/* Enough for any preset's pools, unless the host has enlarged them for every game alike. */
enum { ENTITIES_FOR_ANY_GAME = 4608 };

void room_init(Room *room, const RoomDesc *desc)
{
    const RoomConfig *config = desc->config;
    *room = (Room){.size = (uint32_t)config->size,
                   .max_players = (uint32_t)config->size,
                   .title = config->title,
                   .name_key = text_name_key(desc->name)};
    text_copy(room->name, sizeof room->name, desc->name);
    room->world = world_create((WorldDesc){
        .rules = &config->rules,
        .seed = desc->seed,
        .max_players = room->size,
        .first_tick = desc->first_tick,
        .mode = config->mode,
        .arenas = config->arenas,
        .day = desc->day,
        .least_entities = desc->may_change_game ? ENTITIES_FOR_ANY_GAME : 0,
    });
    members_init(&room->members, room->size);
    record_cache_init(&room->cache, room->world);
    room_sync_init(&room->sync, room->world, &room->members);
    chat_init(&room->chat);
}

void room_destroy(Room *room)
{
    free(room->lobby);
    chat_destroy(&room->chat);
    room_sync_destroy(&room->sync);
    record_cache_destroy(&room->cache);
    members_destroy(&room->members);
    world_destroy(room->world);
}

void room_change_game(Room *room, const RoomConfig *config, uint32_t round)
{
    room->title = config->title;
    world_change_game(room->world, config->mode, &config->rules, config->arenas, round);
    record_cache_fit_game(&room->cache, room->world);
    room_sync_publish_game(&room->sync);
}

bool room_has_space(const Room *room, bool spectate)
{
    return spectate ? room->members.spectators < room->size
                    : room->members.players < room->max_players;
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
    if (!members_are_crowd(&room->members))
        announce_downs(room);
    map_sync_publish(&room->sync.map, &room->members, room->world);
    room_sync_publish_round(&room->sync);
    if (world_is_campaign(room->world))
        campaign_sync_publish(&room->sync.campaign, &room->members, room->world);
}

void room_send_snapshots(Room *room, ServerStats *stats, Micros now)
{
    record_cache_update(&room->cache, room->world);
    MEMBERS_EACH (seat, &room->members) {
        if (!seat->connection)
            continue;
        map_sync_continue(seat, room->world);
        state_channel_send_snapshot(&seat->channel, seat->connection, &room->cache, stats, now);
    }
}
