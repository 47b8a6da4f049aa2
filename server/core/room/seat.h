/* A member's place in a room, from joining until leaving or failing to come back. */
#pragma once

#include "server/core/state.h"

/* The server and the room must have space. NULL if the world cannot take a player just now. */
Seat *seat_take(Server *server, Room *room, const char *name, bool spectate, Micros now);

/* Starts a connection on a seat, and tells it everything, with the lines after `last_line`. */
void seat_attach(Server *server, Seat *seat, Connection *connection, uint32_t last_line);

/* Its connection is ending. The seat is held if the client may well come back, or else freed. */
void seat_detach(Server *server, Seat *seat, Reason reason, Micros now);

/* Frees a seat at once, whether or not its member is connected to be told why. */
void seat_evict(Server *server, Seat *seat, Reason reason, const char *text, Micros now);

static inline Presence seat_presence(const Seat *seat)
{
    if (!seat->player)
        return PRESENCE_SPECTATING;
    return seat->connection ? PRESENCE_PLAYING : PRESENCE_AWAY;
}

/* Frees a seat that has no connection, and closes the room if that was its last. */
void seat_free(Server *server, Seat *seat);
