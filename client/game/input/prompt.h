/* Names keys and buttons as they are printed on the player's own keyboard or gamepad. */
#pragma once

#include "client/game/input/binding.h"
#include "client/game/input/input_device.h"

typedef struct Prompt {
    char text[64];
} Prompt;

/* What performs the action on this device: "R", "Left click" or "RT". It is empty for a touch
 * screen, and if nothing is bound. */
Prompt prompt_for_action(const Bindings *bindings, InputDevice device, InputAction action);

/* What is in one slot, or empty. */
Prompt prompt_for_binding(const Bindings *bindings, InputDevice device, Binding binding);

/* The four stepping keys together: "WASD", "ZQSD" or "Arrows". */
Prompt prompt_for_step_keys(const Bindings *bindings);

const char *prompt_for_key(SDL_Scancode key);

/* A device that is no gamepad gets an Xbox pad's names. */
const char *prompt_for_pad_button(InputDevice device, PadButton button);
