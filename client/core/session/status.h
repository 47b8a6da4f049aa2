/* The state of a client's connection, in a form that a program can show to a person. */
#pragma once

#include "protocol/message.h"

typedef enum ClientPhase {
    CLIENT_CONNECTING,   /* for the first time; it gives up if refused or unanswered */
    CLIENT_PLAYING,      /* it has the rules, the map and a snapshot */
    CLIENT_RECONNECTING, /* until it is back or refused; the last entities can still be drawn */
    CLIENT_ENDED,
    CLIENT_BROWSING, /* it has no room, and keeps a list of them up to date */
} ClientPhase;

/* What a new client needs to take over the place of an old one, as after a page is reloaded. The
 * token is a secret. */
typedef struct ResumeTicket {
    uint8_t server_key[KEY_BYTES]; /* the token is sent to no other server */
    uint8_t token[TOKEN_BYTES];
    char room[NAME_SIZE];
} ResumeTicket;

/* What a client wants beyond version 1. With all zeros it offers only CAPABILITY_RESEND,
 * and plays as a version 1 client does. A server without a capability ignores the rest, and seats
 * it at once. */
typedef struct RoomWish {
    bool knows_rooms;
    bool needs_baselines; /* it does not offer CAPABILITY_RESEND */
    bool asks_release;
    bool is_bot;   /* it is always ready, never leads, and does not keep a game from pausing */
    bool any_room; /* the named room is one of the server's own, and another would do */
    JoinIntent intent;
    uint8_t create_flags;
    char password[PASSWORD_SIZE]; /* of the room to enter or to make */
    char room_type[LABEL_SIZE];   /* of the room to make; empty for the server's own game */
} RoomWish;

typedef struct ClientStatus {
    ClientPhase phase;
    Reason reason;            /* why the connection was last lost or ended */
    char text[SENTENCE_SIZE]; /* that reason as a clean sentence for a person */
    uint32_t attempts;        /* to connect again, so far */
    uint8_t server_key[KEY_BYTES];
} ClientStatus;
