/* Bindings say which keys, mouse buttons and gamepad buttons perform each action. A key is known by
 * its position, so that WASD has the same shape on any layout. */
#pragma once

#include "client/game/input/input_action.h"
#include "client/game/input/pad_button.h"

/* The two key slots take mouse buttons too. */
typedef enum BindingSlot { SLOT_KEY, SLOT_SECOND_KEY, SLOT_PAD, BINDING_SLOT_COUNT } BindingSlot;

/* A code is a position in binding_pad_words for SLOT_PAD, and otherwise in binding_key_words. */
enum { UNBOUND = 0, MOUSE_CODE_COUNT = 5 };
extern const char *const binding_key_words[], *const binding_pad_words[];

typedef struct Bindings {
    int32_t codes[INPUT_ACTION_COUNT][BINDING_SLOT_COUNT];
} Bindings;

typedef struct Binding {
    InputAction action;
    BindingSlot slot;
} Binding;

/* A key or a button going down or up. */
typedef struct ButtonChange {
    int32_t code; /* UNBOUND for a repeat, and for any event that cannot be bound */
    bool on_pad, down;
} ButtonChange;

ButtonChange button_change_of(const SDL_Event *event);

/* The key with this code, or SDL_SCANCODE_UNKNOWN for a mouse button. */
SDL_Scancode binding_scancode(int32_t code);

/* Its action is INPUT_NONE if nothing is bound to the button. Escape and Start open the menu unless
 * they do something else, so that a player can always reach the settings. */
Binding bindings_find(const Bindings *bindings, ButtonChange change);

/* The action that the event begins, or INPUT_NONE. */
InputAction bindings_pressed(const Bindings *bindings, const SDL_Event *event);

/* A slot that already has the code takes this one's old code in exchange, and its action is
 * returned. Otherwise the result is INPUT_NONE. */
InputAction bindings_assign(Bindings *bindings, Binding binding, int32_t code);
