/* The servers that the form offers: the recent ones, newest first, and then those found on the
 * local network, in the order of their first answers. A row never moves, so that a click lands on
 * the server that was under the cursor. */
#pragma once

#include "client/game/settings/preferences.h"
#include "common/net/a2s/client.h"

enum { SERVER_LIST_MAX_ROWS = RECENT_COUNT + A2S_MAX_SERVERS };

typedef enum Answer { ANSWER_AWAITED, ANSWER_HEARD, ANSWER_NONE } Answer;

typedef struct ServerRow {
    char address[ADDRESS_SIZE];
    bool recent;
    Answer answer;
    /* From its last answer, if there has been one. */
    QueryInfo info;
    Micros ping;
} ServerRow;

typedef struct ServerList {
    bool searches_lan;
    ServerRow rows[SERVER_LIST_MAX_ROWS];
    size_t count;
} ServerList;
