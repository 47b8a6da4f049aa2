/* Sends a lobby's state and settings to the members who can show them. Changes that come close
 * together go out as one, so a member who keeps changing their mind costs the room little. */
#pragma once

#include "server/core/lobby/state.h"

/* Sends everything to a newcomer. */
void status_send_all(const Room *room, const Catalog *catalog, Connection *connection, Micros now);

/* Sends the room whatever has changed. */
void status_publish(Room *room, const Catalog *catalog, Micros now);

/* ROOM_HAS_PASSWORD and ROOM_LOCKED. */
uint8_t status_flags(const Room *room);
