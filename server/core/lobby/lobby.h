/* A room that a player makes has a lobby: a leader, settings, and a wait before each round until
 * the players are ready. This module moves the room from stage to stage, and keeps its members
 * informed. requests.h has what members can ask of it, and access/entry.h decides who may come in.
 *
 *   gathering <-> waiting <-> countdown -> playing <-> paused
 *       ^                                     |
 *       +------------ the round ends ---------+
 *
 * It reads the room's seats each time that it runs, so nothing has to tell it who has left. */
#pragma once

#include "server/core/lobby/state.h"

/* Opens an empty room with a lobby, as the join asks. Gives NULL at the limit of rooms. */
Room *lobby_open_room(RoomDirectory *directory, const char *name, const RoomConfig *type,
                      const Join *join, Micros now);

/* Call it when the catalog has changed. */
void lobby_follow_catalog(const RoomDirectory *directory, Room *room);

/* Call it when a connection has been attached to a seat of a room that has a lobby. */
void lobby_welcome(RoomDirectory *directory, Seat *seat, Micros now);

/* Call it a few times a second, and after each request. */
void lobby_update(RoomDirectory *directory, Room *room, Micros now);

/* Whether the room has a lobby, and its players are in it. */
static inline bool lobby_is_open(const Room *room)
{
    return room->lobby && !lobby_stage_is_round(room->lobby->stage);
}

/* The type that a room is playing or, in its lobby, waiting to play. */
static inline const RoomConfig *lobby_type_shown(const Room *room)
{
    return lobby_is_open(room) ? &room->lobby->settings.type : &room->type;
}

/* The same for its map, which is NULL for generated arenas. */
static inline const DrawnMap *lobby_map_shown(const Catalog *catalog, const Room *room)
{
    return lobby_is_open(room) ? settings_map(&room->lobby->settings, catalog, room->lobby->round)
                               : world_drawn_map(room->world);
}

/* A game can be paused only where that holds up no other person. */
bool lobby_may_pause(const Room *room);

bool lobby_colour_is_free(const Room *room, uint8_t colour);
