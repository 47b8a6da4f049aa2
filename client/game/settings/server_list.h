/* A ServerList holds the servers that the join form offers. The recent ones come first, newest
 * first, and then those found on the local network, in the order in which they first replied. A
 * row never moves, so a click lands on the server that was under the cursor. */
#pragma once

#include "client/game/settings/preferences.h"

enum { SERVER_LIST_MAX_ROWS = RECENT_COUNT + 64, SERVER_SUMMARY_NAME_SIZE = 64 };

typedef enum ReplyState {
    REPLY_AWAITED,
    REPLY_RECEIVED,
    REPLY_NONE,
    REPLY_NOT_EXPECTED, /* it is played over WebSocket, so silence on UDP says nothing */
} ReplyState;

/* What a server says about itself. */
typedef struct ServerSummary {
    char name[SERVER_SUMMARY_NAME_SIZE];
    uint32_t players, max_players;
    bool has_password;
} ServerSummary;

typedef struct ServerRow {
    char address[ADDRESS_SIZE];
    bool recent;
    ReplyState reply;
    /* These two are from its last reply, if there has been one. */
    ServerSummary info;
    Micros ping;
} ServerRow;

typedef struct ServerList {
    bool searches_lan;
    ServerRow rows[SERVER_LIST_MAX_ROWS];
    size_t count;
} ServerList;
