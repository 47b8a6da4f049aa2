/* Rooms: each is one world and its members. They open on demand and close when empty. */
#pragma once

#include "server/core/state.h"

/* An empty name makes one up, for a room that anyone may be put in. NULL at the limit of rooms. */
Room *room_open(Server *server, const char *name, Micros now);
void room_close(Server *server, Room *room);

/* Both give NULL when there is no such room. */
Room *room_named(const Server *server, const char *name);
Room *room_with_space(const Server *server, bool spectate);

bool room_has_space(const Server *server, const Room *room, bool spectate);

/* One tick of the world, and the control messages that it gives rise to. */
void room_tick(Server *server, Room *room);

void room_send_snapshots(Server *server, Room *room, Micros now);
