/* A match in which bots play, and which the server records. */
#pragma once

#include "client/bots/ai/brain.h"
#include "tests/support/tape.h"

enum { RECORDED_MAX_BOTS = 8 };

typedef struct RecordedGame {
    Match *match;
    TapeShelf shelf;
    Brain *brains[RECORDED_MAX_BOTS];
} RecordedGame;

/* The game must not move. Its bots are the match's first guests. */
void recorded_game_start(RecordedGame *game, ServerDesc desc, size_t bots, Conditions link);
/* Plays a campaign up to its results, and a little beyond. */
void recorded_game_finish_run(RecordedGame *game);
/* Stops the server, which closes its replays. The shelf stays. */
void recorded_game_stop(RecordedGame *game);
