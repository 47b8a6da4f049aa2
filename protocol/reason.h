/* The reasons for which a connection is refused or ended. Their numbers are sent on the wire and
 * their names appear in metrics and reports, so add new rows at the end and never remove one. */
#pragma once

#include "common/base/base.h"

/* clang-format off */
#define REASONS(ROW) \
    /*  constant     name           what a player reads when the server gives no words */ \
    ROW(LEFT,        left,          "You left the game.") \
    ROW(VERSION,     version,       "The server runs a version that this client cannot play.") \
    ROW(FULL,        full,          "The server is full. Try again later.") \
    ROW(ROOM_FULL,   room_full,     "That room is full. Pick another, or leave the room empty.") \
    ROW(BAD_NAME,    bad_name,      "The server does not accept that name.") \
    ROW(PASSWORD,    password,      "The password is wrong. Ask the host for it.") \
    ROW(MALFORMED,   malformed,     "A message could not be read.") \
    ROW(TIMEOUT,     timeout,       "The connection timed out.") \
    ROW(RESUME,      resume,        "The server no longer holds your place.") \
    ROW(REPLACED,    replaced,      "Your place was resumed from another connection.") \
    ROW(FLOOD,       flood,         "The client sent too much, too fast.") \
    ROW(BUSY,        busy,          "The server is too busy just now. Try again shortly.") \
    ROW(SHUTDOWN,    shutdown,      "The server is shutting down.") \
    ROW(DRAINING,    draining,      "The server is closing and takes no new players.") \
    ROW(KICKED,      kicked,        "The host removed you from the game.") \
    ROW(BANNED,      banned,        "The host has banned your address.") \
    ROW(ADDRESS,     address_limit, "Too many players are connected from your address.") \
    ROW(GUESSES,     guesses,       "Too many wrong passwords. Wait a minute and try again.") \
    ROW(BACKLOG,     backlog,       "The connection could not keep up with the game.") \
    ROW(DAMAGED,     damaged,       "A packet was altered or repeated on its way.") \
    ROW(UNREACHABLE, unreachable,   "No answer from the server. Check the address, and that the " \
                                    "server's UDP port is published and open, or its TCP port " \
                                    "if it runs with --web.") \
    ROW(SERVER_KEY,  server_key,    "The server's key is not the pinned one. Ask its host for " \
                                    "the key, or check the address.") \
    ROW(OVERLOADED,  overloaded,    "The server has all the players that its CPU can carry. " \
                                    "Try again later.") \
    ROW(IDLE,        idle,          "You were idle for too long. Join again to play.") \
    ROW(IDENTITY,    identity,      "The proof of your identity is not valid for this connection.") \
    ROW(ROOM_PASSWORD, room_password, "The room's password is wrong. Ask its leader for it.") \
    ROW(ROOM_LOCKED, room_locked,   "That room is locked. Ask its leader to open it.") \
    ROW(ROOM_EXISTS, room_exists,   "A room of that name is open already. Choose another name.") \
    ROW(REMOVED,     removed,       "The room's leader has removed you from it.") \
    ROW(NOT_ALLOWED, not_allowed,   "This server is private. Ask its host to allow you.") \
    ROW(VOTED_OUT,   voted_out,     "The room has voted you out. You can play in another.") \
    ROW(SPECTATORS,  spectators,    "The server has no place for another spectator. Join as a " \
                                    "player, or try again later.") \
    ROW(ROOM_TYPE,   room_type,     "The server has no such type of room. Choose another.")
/* clang-format on */

#define REASON_CONSTANT(constant, ...) REASON_##constant,
typedef enum Reason { REASONS(REASON_CONSTANT) REASON_COUNT } Reason;
#undef REASON_CONSTANT

/* A reason from a later release gives "other", and a general sentence. */
const char *reason_name(Reason reason);
const char *reason_text(Reason reason);
