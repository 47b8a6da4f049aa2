/* The controls, shown until the player has used them. */
#pragma once

#include "client/game/gfx/frame.h"

/* All zero is not yet shown. */
typedef struct Hint {
    bool shown, moved, fired;
    Micros ends;
} Hint;

typedef struct KeyNames {
    char text[32];
} KeyNames;

void hint_draw(Hint *hint, const Frame *frame);

/* The same row of keys, for the scoreboard to keep at hand. */
void hint_draw_keys(const Frame *frame, double opacity);

/* What the keys are called on this layout: "WASD", or "ZQSD". */
KeyNames hint_movement_keys(void);
