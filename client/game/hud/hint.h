/* The hint is the panel of controls for the device in use. It fades soon after the player
 * has both moved and fired, or after 30 seconds. */
#pragma once

#include "client/game/view/frame_view.h"

/* All zero is not yet shown. */
typedef struct Hint {
    bool shown, moved, fired;
    Micros ends;
} Hint;

typedef struct KeyNames {
    char text[32];
} KeyNames;

/* Returns whether it is still shown. */
bool hint_draw(Hint *hint, const FrameView *frame);

/* Draws the same panel unconditionally, for use with the scoreboard. */
void hint_draw_controls(const FrameView *frame, double opacity);

/* What the keys are called on this layout: "WASD", or "ZQSD". */
KeyNames hint_movement_keys(void);
