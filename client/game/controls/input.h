/* Turns the events of keys, the mouse and a gamepad's buttons into the client's Controls. It works
 * from events because sampling the devices once a frame would miss a tap or a click that begins and
 * ends between two frames. */
#pragma once

#include "client/core/prediction/controls.h"
#include "client/game/gfx/letterbox.h"
#include "client/game/input/binding.h"

/* All zero is nothing pressed. */
typedef struct InputState {
    uint8_t held[INPUT_ACTION_COUNT]; /* a bit for each BindingSlot, and one for the stick */
    int32_t newest_x, newest_y;       /* of two opposite keys, the one pressed last wins */
    int32_t tap_x, tap_y;
    bool was_stepping; /* when the controls were last taken */
    Weapon newest_weapon, clicked;
    Pixel cursor, clicked_at; /* in the window's points */
} InputState;

/* Returns the action that the event begins, or INPUT_NONE. */
InputAction input_handle(InputState *input, const Bindings *bindings, const SDL_Event *event);

/* Releases every key and button. Use it when the real release events will go elsewhere. */
void input_release(InputState *input);

/* Returns the controls, with each tap and click reported once. The caller computes the aim from
 * `cursor`, which is set to where a click was made, or else to where the mouse is, in window
 * points. */
Controls input_take(InputState *input, Pixel *cursor);

bool input_is_held(const InputState *input, InputAction action);
