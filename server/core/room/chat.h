/* A room's chat: what its members say, and the server's notices. Lines are numbered and the last
 * few are kept, so a client that resumes gets each line exactly once.
 *
 * Each member has an allowance of their own, which nobody else can use up. A newcomer's starts with
 * what the room can spare, so joining again and again earns few lines. */
#pragma once

#include "server/core/room/members.h"

enum { ROOM_LINES = 32 };

typedef struct RoomChat {
    Line *lines; /* the last ROOM_LINES */
    uint32_t line_count;
    TokenBucket newcomer_lines, crowd_lines;
} RoomChat;

void chat_init(RoomChat *chat);
void chat_destroy(RoomChat *chat);

/* Gives a new seat its first allowance. */
void chat_admit(RoomChat *chat, Seat *seat, Micros now);

/* Sends a line to one connection alone. */
void chat_notify(Connection *connection, const char *text);

/* `about` is NULL for a notice. */
void chat_post(RoomChat *chat, const Members *members, LineKind kind, const Seat *about,
               const char *text);

typedef enum ChatOutcome {
    CHAT_TAKEN,
    CHAT_REFUSED, /* and the sender has been told why */
    CHAT_FLOODED, /* refused so often that the connection should end */
} ChatOutcome;

/* Tells a connected member why what they sent was not taken. */
ChatOutcome chat_refuse(Seat *seat, const char *why, Micros now);

/* Checks a connected member's own words, and posts them. */
ChatOutcome chat_say(RoomChat *chat, const Members *members, Seat *seat, const char *text,
                     Micros now);

/* Sends the kept lines that came after `last_line`. */
void chat_send_missed(const RoomChat *chat, Connection *connection, uint32_t last_line);
