/* The window, and what is needed to draw in it. */
#pragma once

#include "client/game/text/font.h"

typedef struct Window {
    SDL_Window *handle;
    SDL_Cursor *crosshair;
    Canvas canvas; /* its letterbox is that of the last frame, which is what the player sees */
    Font *font;
} Window;

/* Starts SDL too. The Window must not move while it is open. */
bool window_open(Window *window, Problem *problem);
void window_close(Window *window);

bool window_is_visible(const Window *window);
int32_t window_refresh_hz(const Window *window);

void window_begin_frame(Window *window);
void window_end_frame(Window *window);
