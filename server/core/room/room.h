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
    bool is_public; /* the server opened it for players who named no room */

    /* The scheduler keeps these. */
    struct Room *next_in_slice;
    uint32_t slice, turns;

    uint64_t name_key;
    char name[NAME_SIZE];
} Room;

void room_init(Room *room, const char *name, const RoomConfig *config, uint64_t seed,
               Tick first_tick);
void room_destroy(Room *room);

bool room_has_space(const Room *room, bool spectate);

/* Runs one tick of the world, and sends the control messages that it gives rise to. */
void room_tick(Room *room);
void room_send_snapshots(Room *room, ServerStats *stats, Micros now);
