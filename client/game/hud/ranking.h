/* The best of a room, which can hold more than a screen does. A player who is not among them takes
 * the last row. */
#pragma once

#include "client/core/session/room_state.h"

enum { RANKING_ROWS = 18 };

typedef struct Ranking {
    uint32_t numbers[RANKING_ROWS];
    uint32_t count, total;
    uint32_t own_place; /* from 1; 0 if the player is not listed yet */
} Ranking;

Ranking ranking_of(const RoomState *room);
