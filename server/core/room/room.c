#include "server/core/room/room.h"

#include "common/base/text.h"
#include "server/core/replication/state_channel.h"
#include "server/core/room/chat.h"
#include "server/core/room/map_sync.h"
#include "server/core/room/room_sync.h"
#include "server/core/usage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Players who ask for no room are put only in rooms with this kind of name. */
#define PUBLIC_PREFIX "room-"

static bool is_public(const char *name)
{
    return strncmp(name, PUBLIC_PREFIX, strlen(PUBLIC_PREFIX)) == 0;
}

/* One player can hold a private room. They must not be able to use up those that the public needs,
 * which is enough to seat a full server, or half of all rooms if that is less. */
static bool may_open_private(const Server *server)
{
    const ServerConfig *config = &server->config;
    int32_t needed = (config->max_players + config->room_size - 1) / config->room_size;
    int32_t reserved =
        config->max_rooms < config->max_players ? MIN(needed, config->max_rooms / 2) : 0;
    return (int32_t)server->private_rooms < config->max_rooms - reserved;
}

Room *room_named(const Server *server, const char *name)
{
    uint64_t key = text_name_key(name);
    POOL_EACH (Room, room, &server->rooms)
        if (room->name_key == key && text_names_match(room->name, name))
            return room;
    return NULL;
}

bool room_has_space(const Server *server, const Room *room, bool spectate)
{
    return (spectate ? room->spectators : room->players) < (uint32_t)server->config.room_size;
}

/* The fullest, so that players find company and rooms stay few. */
Room *room_with_space(const Server *server, bool spectate)
{
    Room *best = NULL;
    POOL_EACH (Room, room, &server->rooms)
        if (is_public(room->name) && room_has_space(server, room, spectate) &&
            (!best || room->players > best->players))
            best = room;
    return best;
}

Room *room_open(Server *server, const char *name, Micros now)
{
    char chosen[NAME_SIZE];
    text_copy(chosen, sizeof chosen, name);
    while (!chosen[0] || room_named(server, chosen))
        snprintf(chosen, sizeof chosen, PUBLIC_PREFIX "%u", ++server->public_rooms);

    Room *room = is_public(chosen) || may_open_private(server) ? pool_take(&server->rooms) : NULL;
    if (!room)
        return NULL;
    server->private_rooms += !is_public(chosen);
    uint32_t size = (uint32_t)server->config.room_size;
    memcpy(room->name, chosen, sizeof chosen);
    room->name_key = text_name_key(chosen);
    room->world = world_create((WorldDesc){&server->config.rules, rng_next(&server->room_seeds),
                                           size, server->first_tick});
    room->told_round = room->world->round;
    room->bulletin_due = room->world->tick;
    record_cache_init(&room->cache, room->world);
    room->seat_slots = 2 * size + 1;
    room->seats = allocate(room->seat_slots, sizeof(Seat *));
    room->untold_members = allocate(room->seat_slots, sizeof(bool));
    room->untold_tiles = reallocate(NULL, CHANGE_ROWS, sizeof(Tile));
    room->lines = reallocate(NULL, ROOM_LINES, sizeof(Line));
    room->slice = schedule_add(&server->schedule, size, now);
    room->next_in_slice = server->slices[room->slice];
    server->slices[room->slice] = room;
    return room;
}

void room_close(Server *server, Room *room)
{
    Room **link = &server->slices[room->slice];
    while (*link != room)
        link = &(*link)->next_in_slice;
    *link = room->next_in_slice;
    schedule_remove(&server->schedule, room->slice, (uint32_t)server->config.room_size);
    server->private_rooms -= !is_public(room->name);
    inventory_retire(server, room);
    record_cache_destroy(&room->cache);
    world_destroy(room->world);
    free(room->seats);
    free(room->untold_members);
    free(room->untold_tiles);
    free(room->lines);
    pool_return(&server->rooms, room);
    if (server->rooms.live == 0)
        server->public_rooms = 0;
}

static void announce_downs(Server *server, Room *room)
{
    for (uint32_t i = 0; i < room->world->event_count; i++) {
        const SimEvent *events = &room->world->events[i];
        if (events->type != SIM_EVENT_DOWNED)
            continue;
        const Seat *shooter = room->seats[events->by_player];
        chat_post(server, room, LINE_DOWNED, room->seats[events->player],
                  shooter ? shooter->name : entity_kind_name(events->by_kind));
    }
}

void room_tick(Server *server, Room *room)
{
    world_tick(room->world);
    server->stats.ticks++;
    if (!room_is_crowd(room))
        announce_downs(server, room);
    map_feed_publish_changes(server, room);
    bulletin_publish_round(server, room);
}

void room_send_snapshots(Server *server, Room *room, Micros now)
{
    /* Rooms take turns at being skipped, so that the relief is even. */
    if ((room->turns++ + pool_handle(room).index) % overload_every(&server->overload) != 0) {
        server->stats.snapshots_shed += room->players + room->spectators;
        return;
    }
    record_cache_update(&room->cache, room->world);
    room->snapshots++;
    ROOM_EACH (seat, room) {
        if (!seat->connection)
            continue;
        map_feed_continue(server, seat->connection);
        exchange_send_snapshot(server, seat->connection, now);
    }
}
