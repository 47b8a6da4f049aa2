/* Chooses and orders the scoreboard's rows. A room can hold more members than fit on the screen,
 * so only the best are listed, and the player takes the last row if they are not among those. */
#pragma once

#include "client/core/session/room_state.h"

enum { RANKING_ROWS = 18 };

typedef struct Ranking {
    uint32_t numbers[RANKING_ROWS];
    uint32_t count, total;
    uint32_t own_place; /* from 1; 0 if the player is not listed yet */
} Ranking;

/* `rows` is how many there is room for, from 1 to RANKING_ROWS. */
Ranking ranking_of(const RoomState *room, uint32_t rows);
