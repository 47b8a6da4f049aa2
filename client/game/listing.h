/* The servers that the form offers: the recent ones, newest first, and then those found on the
 * local network, in the order of their first answers. A row never moves, so that a click lands on
 * the server that was under the cursor. */
#pragma once

#include "client/game/preferences.h"
#include "common/net/browser.h"

enum { LISTING_MAX_ROWS = RECENT_COUNT + BROWSER_MAX_SERVERS };

typedef enum Answer { ANSWER_AWAITED, ANSWER_HEARD, ANSWER_NONE } Answer;

typedef struct ServerRow {
    char address[ADDRESS_SIZE];
    bool recent;
    Answer answer;
    /* From its last answer, if there has been one. */
    QueryInfo info;
    Micros ping;
} ServerRow;

typedef struct Listing {
    bool searches_lan;
    ServerRow rows[LISTING_MAX_ROWS];
    size_t count;
} Listing;
