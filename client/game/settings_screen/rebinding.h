/* The part of the settings screen that shows each action's bindings, and waits for a new one. */
#pragma once

#include "client/game/settings_screen/state.h"

/* Adds the action's slots for the screen's tab, to the right of its label. */
void rebinding_add_row(const SettingsScreen *screen, Menu *menu, InputAction action, Area row);

/* False if the item is not one of those slots. It may be NULL. */
bool rebinding_slot_of(const MenuItem *item, Binding *binding);

void rebinding_begin(SettingsScreen *screen, Binding binding);

/* Takes every event while the screen is capturing. */
MenuAction rebinding_capture(SettingsScreen *screen, const SDL_Event *event);

/* Empties a slot. */
void rebinding_clear(SettingsScreen *screen, Binding binding);
