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

/* Draws the frame's lesson, and returns whether it drew anything. */
bool hint_draw(Hint *hint, const FrameView *frame);

/* Lists the keys or the buttons. It is not for a touch screen. */
void hint_draw_controls(const FrameView *frame, double opacity);

/* What steps on the device in use, such as "WASD" or "Left stick". */
Prompt hint_step_prompt(const FrameView *frame);
