/* A room's lines: chat and notices. They are numbered and the last few kept, so a client that
 * resumes gets each exactly once. */
#pragma once

#include "server/core/state.h"

/* `about` is NULL for a notice. */
void chat_post(Server *server, Room *room, LineKind kind, const Seat *about, const char *text);

/* A member's own words. A refusal goes back as a notice. May end the connection. */
void chat_say(Server *server, Connection *connection, const char *text, Micros now);

void chat_replay(Server *server, Connection *connection, uint32_t last_line);
