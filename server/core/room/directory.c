#include "server/core/room/directory.h"

#include "common/base/text.h"
#include "server/core/room/seating.h"

#include <stdio.h>
#include <string.h>

#define PUBLIC_PREFIX "room-"
#define OPENING_BURST (200 * MILLISECOND)

enum { MOST_SCATTERED_TILES = 32768 };

void directory_init(RoomDirectory *directory, const DirectoryDesc *desc)
{
    *directory = (RoomDirectory){.desc = *desc, .room_seeds = {desc->seed}};
    pool_init(&directory->seats, growing_pool(sizeof(Seat), (uint32_t)desc->max_seats));
    pool_init(&directory->rooms, growing_pool(sizeof(Room), (uint32_t)desc->max_rooms));
}

void directory_destroy(RoomDirectory *directory)
{
    directory_expire_seats(directory, NEVER);
    pool_destroy(&directory->seats);
    pool_destroy(&directory->rooms);
    departures_destroy(&directory->departures);
    catalog_destroy(&directory->catalog);
}

/* Gives NULL for a room that must keep its game, since the campaign could not hold its players. */
static const RoomConfig *next_type_of(const RoomDirectory *directory, const Room *room)
{
    const RoomConfig *type = catalog_successor(&directory->catalog, &room->type);
    return type && type->mode == MODE_CAMPAIGN && room->size > CAMPAIGN_MAX_PLAYERS ? NULL : type;
}

void directory_set_types(RoomDirectory *directory, const RoomConfig *first,
                         const RoomConfig *others, size_t other_count, const MapLibrary *maps)
{
    catalog_set(&directory->catalog, first, others, other_count, maps);
    POOL_EACH (Room, room, &directory->rooms) {
        const RoomConfig *type = catalog_successor(&directory->catalog, &room->type);
        if (!type)
            continue;
        memcpy(room->type.password, type->password, PASSWORD_SIZE);
        bool plays_alike = room_config_plays_alike(&room->type, type);
        if (plays_alike)
            room->type = *type;
        if (room->lobby)
            continue;
        room->max_players = MIN(room->size, (uint32_t)type->size);
        const DrawnMap *map = world_drawn_map(room->world);
        room->is_outdated =
            !plays_alike || !drawn_map_equal(map, map_library_find(maps, map_name(map)));
        directory->has_changing_rooms |= room->is_outdated;
    }
}

/* A round that only spectators watch is played out at once, but must not race through the maps. */
static bool is_due_for_change(const Room *room)
{
    return world_is_played_out(room->world) &&
           (room->is_outdated || world_round(room->world)->phase == ROUND_OVER);
}

static bool rotates(const Room *room)
{
    return !room->lobby && room->type.rotation.count > 1;
}

void directory_update_rooms(RoomDirectory *directory)
{
    if (!directory->has_changing_rooms)
        return;
    directory->has_changing_rooms = false;
    POOL_EACH (Room, room, &directory->rooms) {
        const RoomConfig *type =
            room->is_outdated || rotates(room) ? next_type_of(directory, room) : NULL;
        if (!type)
            continue;
        uint32_t round = world_round(room->world)->number + 1;
        if (is_due_for_change(room))
            room_change_game(room,
                             (RoomGame){type, .map = catalog_map(&directory->catalog, type, round)},
                             round);
        directory->has_changing_rooms |= room->is_outdated || rotates(room);
    }
}

void directory_set_day(RoomDirectory *directory, uint32_t day)
{
    if (day == directory->day)
        return;
    directory->day = day;
    POOL_EACH (Room, room, &directory->rooms)
        world_set_day(room->world, day);
}

Room *directory_find(const RoomDirectory *directory, const char *name)
{
    uint64_t key = text_name_key(name);
    POOL_EACH (Room, room, &directory->rooms)
        if (room->name_key == key && text_names_match(room->name, name))
            return room;
    return NULL;
}

/* One player can hold a private room, so private rooms must not use up those that the public needs.
 * The reserve is enough rooms to seat a full server, or half of all rooms if that is less,
 * and never none. */
bool directory_may_open_private(const RoomDirectory *directory)
{
    const DirectoryDesc *desc = &directory->desc;
    int32_t size = catalog_default(&directory->catalog)->size;
    int32_t needed = (desc->max_seats + size - 1) / size;
    int32_t reserved =
        desc->max_rooms < desc->max_seats ? MIN(needed, MAX(desc->max_rooms / 2, 1)) : 0;
    CATALOG_EACH (type, &directory->catalog)
        reserved += type->always_open && desc->max_rooms < desc->max_seats;
    return (int32_t)directory->private_rooms < desc->max_rooms - reserved;
}

const RoomConfig *directory_config_for(const RoomDirectory *directory, const char *name)
{
    const RoomConfig *type = catalog_find_open_room(&directory->catalog, name);
    return type ? type : catalog_default(&directory->catalog);
}

/* About ten times what it takes to make the room's arena and pools. */
static Micros opening_cost(const RoomConfig *config, const DrawnMap *map)
{
    const Rules *rules = &config->rules;
    Micros tiles = map ? map_area(&map->map) : (Micros)rules->arena_width * rules->arena_height;
    Micros objects = config->size * rules->player_bullets + rules->bullet_pool.size +
                     rules->enemy_pool.size + rules->fire_pool.size + rules->pickup_pool.size;
    return MIN(tiles, MOST_SCATTERED_TILES) + tiles / 16 + objects;
}

bool directory_take_opening(RoomDirectory *directory, const RoomConfig *config, const DrawnMap *map,
                            Micros now)
{
    Micros cost = opening_cost(config, map);
    Rate rate = {cost, (int32_t)(1 + OPENING_BURST / cost)};
    return bucket_take(&directory->openings, rate, now);
}

bool directory_is_public_name(const char *name)
{
    size_t prefix = strlen(PUBLIC_PREFIX);
    return strncmp(name, PUBLIC_PREFIX, prefix) == 0 && name[prefix] &&
           name[prefix + strspn(name + prefix, "0123456789")] == '\0';
}

typedef enum RoomOrigin { OPENED_AUTOMATIC, OPENED_BY_TYPE, OPENED_BY_NAME } RoomOrigin;

/* Enough for a type on any of the server's maps, whose rules may allow more bullets. */
static uint32_t entities_needed(const Catalog *catalog, const RoomConfig *type, uint32_t size)
{
    uint32_t most = world_entities_needed(type->mode, &type->rules, size);
    for (uint32_t i = 0; i < catalog->maps.count; i++) {
        if (catalog->maps.maps[i]->rule_count == 0)
            continue;
        Rules rules = room_config_rules(type, catalog->maps.maps[i]);
        most = MAX(most, world_entities_needed(type->mode, &rules, size));
    }
    return most;
}

static Room *open_room(RoomDirectory *directory, RoomDesc desc, RoomOrigin origin, Micros now)
{
    if (origin == OPENED_BY_NAME && !directory_may_open_private(directory))
        return NULL;
    Room *room = pool_take(&directory->rooms);
    if (!room)
        return NULL;
    directory->private_rooms += origin == OPENED_BY_NAME;
    desc.id = ++directory->last_room_id;
    desc.round_sink = &directory->round_sink;
    desc.replay_sink = &directory->replay_sink;
    desc.seed = rng_next(&directory->room_seeds);
    desc.first_tick = directory->desc.first_tick;
    desc.day = directory->day;
    desc.game.map = catalog_map(&directory->catalog, desc.game.type, 1);
    room_init(room, &desc);
    directory->has_changing_rooms |= rotates(room);
    room->is_automatic = origin == OPENED_AUTOMATIC;
    room->is_always_open = origin == OPENED_BY_TYPE;
    room_scheduler_add(directory->desc.scheduler, room, now);
    return room;
}

Room *directory_open_room(RoomDirectory *directory, const char *name, bool is_automatic, Micros now)
{
    char chosen[NAME_SIZE];
    text_copy(chosen, sizeof chosen, name);
    while (!chosen[0] || directory_find(directory, chosen))
        snprintf(chosen, sizeof chosen, PUBLIC_PREFIX "%u", ++directory->last_public_number);
    const RoomConfig *type = directory_config_for(directory, chosen);
    RoomDesc desc = {.name = chosen, .game.type = type, .size = (uint32_t)type->size};
    if (type->rotation.count > 1)
        desc.least_entities = entities_needed(&directory->catalog, type, desc.size);
    if (type->always_open)
        return open_room(directory, desc, OPENED_BY_TYPE, now);
    return open_room(directory, desc, is_automatic ? OPENED_AUTOMATIC : OPENED_BY_NAME, now);
}

Room *directory_open_made_room(RoomDirectory *directory, const char *name, RoomGame game,
                               uint32_t size, Micros now)
{
    RoomDesc desc = {.name = name, .game = game, .size = size};
    CATALOG_EACH (type, &directory->catalog)
        desc.least_entities =
            MAX(desc.least_entities, entities_needed(&directory->catalog, type, size));
    Room *room = open_room(directory, desc, OPENED_BY_NAME, now);
    directory->made_rooms += room != NULL;
    return room;
}

static void close_room(RoomDirectory *directory, Room *room)
{
    room_scheduler_remove(directory->desc.scheduler, room);
    directory->private_rooms -= !room->is_automatic && !room->is_always_open;
    directory->made_rooms -= room->lobby != NULL;
    usage_add_closing_world(&directory->closed_rooms, room->world);
    room_destroy(room);
    pool_return(&directory->rooms, room);
    if (directory->rooms.live == 0)
        directory->last_public_number = 0;
}

Seat *directory_take_seat(RoomDirectory *directory, Room *room, const char *name, bool spectate,
                          uint64_t origin, Micros now)
{
    Seat *seat = pool_take(&directory->seats);
    if (!seat_enter(seat, room, name, spectate, origin, now)) {
        pool_return(&directory->seats, seat);
        return NULL;
    }
    seat->id = ++directory->last_seat_id;
    seat->joined = now;
    secure_random(seat->token, TOKEN_BYTES);
    return seat;
}

void directory_free_seat(RoomDirectory *directory, Seat *seat, Micros now)
{
    Room *room = seat->room;
    if (!directory->stopping)
        departures_add(&directory->departures, room_describe_member(seat), now);
    seat_leave(seat, directory->stopping);
    memset(seat->token, 0, TOKEN_BYTES);
    pool_return(&directory->seats, seat);
    if (members_count(&room->members) == 0)
        close_room(directory, room);
}

void directory_expire_seats(RoomDirectory *directory, Micros now)
{
    POOL_EACH (Seat, seat, &directory->seats)
        if (!seat->connection && now >= seat->held_until)
            directory_free_seat(directory, seat, now);
}

Usage directory_usage(const RoomDirectory *directory)
{
    Usage usage = directory->closed_rooms;
    POOL_EACH (const Room, room, &directory->rooms)
        usage_add_world(&usage, room->world);
    usage_add_pool(&usage, POOL_OF_seats, &directory->seats);
    usage_add_pool(&usage, POOL_OF_rooms, &directory->rooms);
    POOL_EACH (const Seat, seat, &directory->seats) {
        usage.players += seat->connection && seat_plays(seat);
        usage.spectators += seat->connection && !seat_plays(seat);
        usage.away += !seat->connection;
    }
    return usage;
}
