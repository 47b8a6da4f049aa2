/* What happens in a room as a member comes, plays and goes. A seat enters its room once and leaves
 * it once. Between those, connections are attached to it and detached from it. */
#pragma once

#include "server/core/room/room.h"

/* The room must have space. `origin` is as in world_add_player. Gives false if the world cannot
 * take a player just now. */
bool seat_enter(Seat *seat, Room *room, const char *name, bool spectate, uint64_t origin,
                Micros now);

/* The seat must have no connection. With `quietly` the others are not told. */
void seat_leave(Seat *seat, bool quietly);

/* What a welcome says about the server. */
typedef struct ServerProfile {
    char name[NAME_SIZE];
    WebAddress web;
} ServerProfile;

/* Welcomes a connection, and sends it the room and the chat lines after `last_line`. */
void seat_attach(Seat *seat, Connection *connection, const ServerProfile *server,
                 uint32_t last_line, Micros now);
void seat_detach(Seat *seat);

/* Shows the room that a seat with no connection is waiting for its member to come back. */
void seat_show_away(Seat *seat);

void seat_take_input(Seat *seat, const InputMessage *input, Micros now);
/* It changes nothing unless the member is playing the campaign. */
void seat_take_choice(Seat *seat, const Choice *choice);

/* Call it a few times a second. It marks a player who has gone quiet as away. */
void seat_update(Seat *seat, Micros now);
