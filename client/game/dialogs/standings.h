/* Orders the players of a finished run, and hands out its awards. */
#pragma once

#include "client/core/session/room_state.h"

enum { MOST_AWARDS = 4 };

typedef struct Award {
    const char *title;
    uint32_t number; /* of the player */
    char reason[32];
} Award;

typedef struct Standings {
    uint32_t numbers[CAMPAIGN_MAX_PLAYERS]; /* by damage, from the most */
    size_t count;
    uint32_t votes[VOTE_COUNT];
    Award awards[MOST_AWARDS];
    size_t award_count;
} Standings;

Standings standings_of(const RoomState *room);

uint32_t tallies_accuracy_percent(const Tallies *tallies);
