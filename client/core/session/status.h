/* The state of a client's connection, in a form that a program can show to a person. */
#pragma once

#include "protocol/message.h"

typedef enum ClientPhase {
    CLIENT_CONNECTING,   /* for the first time; it gives up if refused or unanswered */
    CLIENT_PLAYING,      /* it has the rules, the map and a snapshot */
    CLIENT_RECONNECTING, /* until it is back or refused; the last entities can still be drawn */
    CLIENT_ENDED,
} ClientPhase;

typedef struct ClientStatus {
    ClientPhase phase;
    Reason reason;            /* why the connection was last lost or ended */
    char text[SENTENCE_SIZE]; /* that reason as a clean sentence for a person */
    uint32_t attempts;        /* to connect again, so far */
    uint8_t server_key[KEY_BYTES];
} ClientStatus;
