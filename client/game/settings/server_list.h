/* A ServerList holds the servers that the join form offers. The recent ones come first, newest
 * first, and then those found on the local network, in the order in which they first replied. A
 * row never moves, so a click lands on the server that was under the cursor. */
#pragma once

#include "client/game/settings/preferences.h"
#include "common/net/a2s/client.h"

enum { SERVER_LIST_MAX_ROWS = RECENT_COUNT + A2S_MAX_SERVERS };

typedef enum ReplyState { REPLY_AWAITED, REPLY_RECEIVED, REPLY_NONE } ReplyState;

typedef struct ServerRow {
    char address[ADDRESS_SIZE];
    bool recent;
    ReplyState reply;
    /* From its last answer, if there has been one. */
    QueryInfo info;
    Micros ping;
} ServerRow;

typedef struct ServerList {
    bool searches_lan;
    ServerRow rows[SERVER_LIST_MAX_ROWS];
    size_t count;
} ServerList;
