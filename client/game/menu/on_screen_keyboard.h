/* The on-screen keyboard lets a gamepad type. It turns the pad's events into those that a real
 * keyboard would send, so a text field and the chat need know nothing of it. */
#pragma once

#include "client/game/menu/menu.h"

/* All zero is hidden. It must not move while it is open. */
typedef struct OnScreenKeyboard {
    bool open;
    const TextField *field; /* or NULL for chat */
    bool shifted, symbols;
    Area area;
    Menu keys;
} OnScreenKeyboard;

/* Call one of these two in each frame. The keyboard may cover a form's `field`, so it shows a copy.
 * For chat, pass NULL: finishing then sends Enter, and going back sends Escape. */
void on_screen_keyboard_show(OnScreenKeyboard *keyboard, const TextField *field, Viewport viewport);
void on_screen_keyboard_hide(OnScreenKeyboard *keyboard);

/* Returns false if the keyboard has used the event up. Otherwise pass it on: it is unchanged, or
 * has been replaced by what the player typed. */
bool on_screen_keyboard_translate(OnScreenKeyboard *keyboard, SDL_Event *event);

void on_screen_keyboard_draw(const OnScreenKeyboard *keyboard, const DrawContext *context);
