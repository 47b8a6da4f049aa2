#include "server/core/room/room.h"

#include "common/base/text.h"

void room_init(Room *room, const char *name, const RoomConfig *config, uint64_t seed,
               Tick first_tick)
{
    *room = (Room){.size = (uint32_t)config->size, .name_key = text_name_key(name)};
    text_copy(room->name, sizeof room->name, name);
    room->world = world_create((WorldDesc){.rules = &config->rules,
                                           .seed = seed,
                                           .max_players = room->size,
                                           .first_tick = first_tick,
                                           .mode = config->mode,
                                           .arenas = config->arenas});
    members_init(&room->members, room->size);
    record_cache_init(&room->cache, room->world);
    room_sync_init(&room->sync, room->world, &room->members);
    chat_init(&room->chat);
}

void room_destroy(Room *room)
{
    chat_destroy(&room->chat);
    room_sync_destroy(&room->sync);
    record_cache_destroy(&room->cache);
    members_destroy(&room->members);
    world_destroy(room->world);
}

bool room_has_space(const Room *room, bool spectate)
{
    return (spectate ? room->members.spectators : room->members.players) < room->size;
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
