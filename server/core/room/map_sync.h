/* Keeps each client's copy of the map up to date. A newcomer gets all of it, as does everyone in a
 * new round, and after that only the tiles that change. */
#pragma once

#include "server/core/room/members.h"

typedef struct MapSync {
    Tile *pending; /* changes that only the nearby members of a crowd have been sent */
    uint32_t pending_count;
    size_t map_bytes;
} MapSync;

void map_sync_init(MapSync *sync);
void map_sync_destroy(MapSync *sync);

/* Call it for each new map. */
void map_sync_measure(MapSync *sync, const World *world);

/* Starts to send the whole map to a connected seat. `shielded` is as in activity.h. */
void map_sync_start(const MapSync *sync, Seat *seat, const World *world, bool shielded);

/* A large map goes out a little with each snapshot, so that it floods no link. */
void map_sync_continue(Seat *seat, const World *world);

/* Sends the last tick's changes. In a crowd, only those nearby get them before the catch-up. */
void map_sync_publish(MapSync *sync, const Members *members, const World *world);
void map_sync_catch_up(MapSync *sync, const Members *members, const World *world);
