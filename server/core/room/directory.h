/* All of a server's rooms and seats. A room opens when somebody asks for it, with the configuration
 * that goes with its name, and closes when its last seat is freed. An automatic room is one that
 * the server opened for players who asked for no room. A room that is always open closes too, so
 * that it costs nothing, but it stays listed and its place is reserved. Every other is private, in
 * the sense that one player can keep it from the public. */
#pragma once

#include "server/core/load/usage.h"
#include "server/core/room/scheduler.h"
#include "server/core/types/catalog.h"

typedef struct DirectoryDesc {
    RoomScheduler *scheduler;
    int32_t max_seats, max_rooms;
    uint64_t seed;
    Tick first_tick;
} DirectoryDesc;

typedef struct RoomDirectory {
    DirectoryDesc desc;
    Catalog catalog;
    Pool rooms, seats;
    Departures departures;
    RoundSink round_sink;
    ReplaySink replay_sink;
    Rng room_seeds;
    TokenBucket openings;
    uint32_t last_public_number;        /* in the name of a public room */
    uint32_t private_rooms, made_rooms; /* that are open; the second are among the first */
    uint32_t last_seat_id, last_room_id;
    bool has_changing_rooms;
    uint32_t day;
    bool stopping; /* so nobody is told of those who leave */
    Usage closed_rooms;
} RoomDirectory;

void directory_init(RoomDirectory *directory, const DirectoryDesc *desc);

/* No seat may have a connection. */
void directory_destroy(RoomDirectory *directory);

/* Copies the types, as catalog_set does. A room that has no lobby takes its type's new password at
 * once, and its new rules in directory_update_rooms. */
void directory_set_types(RoomDirectory *directory, const RoomConfig *first,
                         const RoomConfig *others, size_t other_count, const MapLibrary *maps);

/* Call it a few times a second. Between two rounds, it gives each outdated room its new game, and
 * each room with a rotation its next map. */
void directory_update_rooms(RoomDirectory *directory);

/* Tells every room, and those that open later, what day it is: see world_set_day. */
void directory_set_day(RoomDirectory *directory, uint32_t day);

/* Gives NULL when there is no such room. */
Room *directory_find(const RoomDirectory *directory, const char *name);

/* What a room of this name plays, unless a player makes it. */
const RoomConfig *directory_config_for(const RoomDirectory *directory, const char *name);

/* Whether another named room would leave the reserve of rooms for the public. */
bool directory_may_open_private(const RoomDirectory *directory);

/* Whether it is among the first names that this server gives to its public rooms. */
bool directory_is_public_name(const char *name);

/* Opening a room holds up the others, and a large one for longer. This gives false while too many
 * have opened lately. */
bool directory_take_opening(RoomDirectory *directory, const RoomConfig *config, const DrawnMap *map,
                            Micros now);

/* Both give NULL at the limit of rooms. The first makes up a name if it is given an empty one. The
 * caller of the second gives the room its lobby. */
Room *directory_open_room(RoomDirectory *directory, const char *name, bool is_automatic,
                          Micros now);
Room *directory_open_made_room(RoomDirectory *directory, const char *name, RoomGame game,
                               uint32_t size, Micros now);

/* The server and the room must have space. Gives NULL if the world cannot take a player just now.
 */
Seat *directory_take_seat(RoomDirectory *directory, Room *room, const char *name, bool spectate,
                          uint64_t origin, Micros now);

/* Frees a seat that has no connection, and closes its room if that was the last. */
void directory_free_seat(RoomDirectory *directory, Seat *seat, Micros now);

/* Frees the seats that have been held for as long as they may be. */
void directory_expire_seats(RoomDirectory *directory, Micros now);

Usage directory_usage(const RoomDirectory *directory);
