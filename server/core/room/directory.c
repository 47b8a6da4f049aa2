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
    int32_t needed = (desc->max_seats + desc->default_room.size - 1) / desc->default_room.size;
    int32_t reserved =
        desc->max_rooms < desc->max_seats ? MIN(needed, MAX(desc->max_rooms / 2, 1)) : 0;
    return (int32_t)directory->private_rooms < desc->max_rooms - reserved;
}

const RoomConfig *directory_config_for(const RoomDirectory *directory, const char *name)
{
    const DirectoryDesc *desc = &directory->desc;
    for (size_t i = 0; i < desc->named_room_count; i++)
        if (text_names_match(desc->named_rooms[i].name, name))
            return &desc->named_rooms[i].config;
    return &desc->default_room;
}

/* About ten times what it takes to make the room's arena and pools. */
static Micros opening_cost(const RoomConfig *config)
{
    const Rules *rules = &config->rules;
    Micros tiles = (Micros)rules->arena_width * rules->arena_height;
    Micros objects = config->size * rules->player_bullets + rules->bullet_pool.size +
                     rules->enemy_pool.size + rules->fire_pool.size + rules->pickup_pool.size;
    return MIN(tiles, MOST_SCATTERED_TILES) + tiles / 16 + objects;
}

bool directory_take_opening(RoomDirectory *directory, const RoomConfig *config, Micros now)
{
    Micros cost = opening_cost(config);
    Rate rate = {cost, (int32_t)(1 + OPENING_BURST / cost)};
    return bucket_take(&directory->openings, rate, now);
}

bool directory_is_public_name(const char *name)
{
    size_t prefix = strlen(PUBLIC_PREFIX);
    return strncmp(name, PUBLIC_PREFIX, prefix) == 0 && name[prefix] &&
           name[prefix + strspn(name + prefix, "0123456789")] == '\0';
}

static Room *open_room(RoomDirectory *directory, RoomDesc desc, bool is_automatic, Micros now)
{
    if (!is_automatic && !directory_may_open_private(directory))
        return NULL;
    Room *room = pool_take(&directory->rooms);
    if (!room)
        return NULL;
    directory->private_rooms += !is_automatic;
    directory->made_rooms += desc.may_change_game;
    desc.seed = rng_next(&directory->room_seeds);
    desc.first_tick = directory->desc.first_tick;
    desc.day = directory->day;
    room_init(room, &desc);
    room->is_automatic = is_automatic;
    room_scheduler_add(directory->desc.scheduler, room, now);
    return room;
}

Room *directory_open_room(RoomDirectory *directory, const char *name, bool is_automatic, Micros now)
{
    char chosen[NAME_SIZE];
    text_copy(chosen, sizeof chosen, name);
    while (!chosen[0] || directory_find(directory, chosen))
        snprintf(chosen, sizeof chosen, PUBLIC_PREFIX "%u", ++directory->last_public_number);
    RoomDesc desc = {.name = chosen, .config = directory_config_for(directory, chosen)};
    return open_room(directory, desc, is_automatic, now);
}

Room *directory_open_made_room(RoomDirectory *directory, const char *name, const RoomConfig *config,
                               Micros now)
{
    return open_room(directory, (RoomDesc){name, config, .may_change_game = true}, false, now);
}

static void close_room(RoomDirectory *directory, Room *room)
{
    room_scheduler_remove(directory->desc.scheduler, room);
    directory->private_rooms -= !room->is_automatic;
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

void directory_free_seat(RoomDirectory *directory, Seat *seat)
{
    Room *room = seat->room;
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
            directory_free_seat(directory, seat);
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
