/* Hints name the controls for the device in use: one lesson at a time for a first-time player
 * (controls/tutorial.h), and all of them beside the scoreboard. */
#pragma once

#include "client/game/view/frame_view.h"

/* All zero is not yet shown. */
typedef struct Hint {
    bool shown;
    Lesson lesson;
    Micros ends; /* if the lesson is done by now, it is shown as such until then */
} Hint;

typedef struct KeyNames {
    char text[32];
} KeyNames;

/* Draws the frame's lesson, and returns whether it drew anything. */
bool hint_draw(Hint *hint, const FrameView *frame);

/* Lists the keys or the buttons. It is not for a touch screen. */
void hint_draw_controls(const FrameView *frame, double opacity);

/* What the keys are called on this layout: "WASD", or "ZQSD". */
KeyNames hint_movement_keys(void);
