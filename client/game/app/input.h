/* The keys and the mouse, gathered from events. Sampling their state once a frame would miss a tap
 * or a click that begins and ends between two frames. */
#pragma once

#include "client/core/prediction/controls.h"
#include "client/game/gfx/letterbox.h"

#include <SDL.h>

/* All zero is nothing pressed. */
typedef struct InputState {
    bool down[SDL_NUM_SCANCODES]; /* by position, so that WASD is the same shape on any layout */
    int32_t newest_x, newest_y;   /* of two opposite keys, the one pressed last wins */
    int32_t tap_x, tap_y;
    bool firing[WEAPON_END];
    Weapon newest_weapon, clicked;
    Pixel cursor, clicked_at; /* in the window's points */
} InputState;

void input_handle(InputState *input, const SDL_Event *event);

/* Lets go of everything, for when the releases will not be heard. */
void input_release(InputState *input);

/* Gives each tap and click once. The aim is left for the caller to work out from `cursor`, which is
 * where a click was made, or else where the mouse is, in the window's points. */
Controls input_take(InputState *input, Pixel *cursor);

bool input_wants_scoreboard(const InputState *input);
