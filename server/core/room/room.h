/* A room is one world and its members. It ticks the world and sends the members what comes of it.
 * It knows nothing of other rooms. */
#pragma once

#include "server/core/room/chat.h"
#include "server/core/room/room_config.h"
#include "server/core/room/room_sync.h"

/* It must not move once it is initialised. */
typedef struct Room {
    World *world;
    Members members;
    RecordCache cache;
    RoomSync sync;
    RoomChat chat;
    uint32_t size;
    bool is_automatic; /* the server opened it for players who named no room */
    const char *title; /* of its game */

    /* Only a room that a player made has a lobby, which the room frees. The lobby keeps the rest.
     */
    struct Lobby *lobby;
    uint32_t max_players; /* no more than the size */
    bool paused, takes_quick_play;

    /* The scheduler keeps these. */
    struct Room *next_in_slice;
    uint32_t slice, turns;

    uint64_t name_key;
    char name[NAME_SIZE];
} Room;

typedef struct RoomDesc {
    const char *name;
    const RoomConfig *config;
    uint64_t seed;
    Tick first_tick;
    bool may_change_game;
    uint32_t day; /* as in world_set_day */
} RoomDesc;

void room_init(Room *room, const RoomDesc *desc);
void room_destroy(Room *room);

/* Starts a round of another game with the same members. The config's size is ignored. */
void room_change_game(Room *room, const RoomConfig *config, uint32_t round);

bool room_has_space(const Room *room, bool spectate);

/* Runs one tick of the world, and sends the control messages that it gives rise to. */
void room_tick(Room *room);
void room_send_snapshots(Room *room, ServerStats *stats, Micros now);
