/* Keeps each client's scoreboard up to date. A row also has the player's health and tile, for the
 * minimap, and each message says what a tick of the room costs the server. */
#pragma once

#include "server/core/room/members.h"

/* All zeros is ready. */
typedef struct ScoreSync {
    uint32_t next_number; /* where the last message stopped, so that a crowd takes turns */
    Micros tick_cost;     /* smoothed */
} ScoreSync;

void score_sync_note_tick_cost(ScoreSync *sync, Micros cost);

/* Sends every row to a newcomer. */
void score_sync_send_all(ScoreSync *sync, const Members *members, const World *world,
                         Connection *connection);

/* Sends the room at most `most` of the rows that have changed. */
void score_sync_publish(ScoreSync *sync, const Members *members, const World *world, uint32_t most);
