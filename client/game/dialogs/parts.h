/* Draws the things that both dialogs have, so that they look alike. */
#pragma once

#include "client/game/dialogs/state.h"
#include "client/game/menu/panel.h"

/* Under the mouse or a finger, or else the one that the keys or the gamepad are on. */
bool item_is_lit(const Dialog *dialog, const Menu *menu, const MenuItem *item);

/* The digit that chooses an item, in its corner. Only a keyboard has one. */
void draw_number_cap(const FrameView *frame, Pixel corner, size_t number);

/* Wraps the text, and shrinks it if need be, to fit in the area. It starts at the top. */
void print_fitted(Font *font, Area area, TextStyle style, const char *text);

/* One line, level with the middle of the area, and aligned within it as the style says. */
void print_within(Font *font, Area area, TextStyle style, const char *text);

/* How to choose on the device in use, or why the dialog is not listening yet. */
Problem dialog_instructions(const Dialog *dialog, size_t choices, bool can_go_back,
                            const char *for_touch);
