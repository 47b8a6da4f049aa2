/* Opens the SDL window with its canvases, font and cursor, and begins and ends each drawn frame. */
#pragma once

#include "client/game/gfx/viewport.h"
#include "client/game/settings/launch_settings.h"
#include "client/game/text/font.h"

typedef struct Window {
    SDL_Window *handle;
    SDL_Cursor *crosshair;
    /* Their letterboxes are those of the last frame, which is what the player sees. */
    Canvas canvas;  /* for the world */
    Canvas overlay; /* for the HUD and the menus */
    bool fills;
    bool touch; /* the player last used a finger */
    Font *font;
    Micros frame_began;
    Micros build_time; /* of the last frame, without the wait for the display */
    uint64_t frames_drawn;
} Window;

/* Starts SDL too. The Window must not move while it is open. */
bool window_open(Window *window, const LaunchSettings *settings, Problem *problem);
void window_close(Window *window);

Viewport window_viewport(const Window *window);
bool window_is_visible(const Window *window);
bool window_is_full_screen(const Window *window);
int32_t window_refresh_hz(const Window *window);

/* Call it once a frame. It copies what the player has done to the window into the preferences. */
void window_update(Window *window, Preferences *preferences);

/* These two cost nothing when nothing changes. */
void window_apply_preferences(Window *window, const Preferences *preferences);
void window_set_aiming(Window *window, bool aiming);

/* `began` is when the work on this frame did, before its events and its networking. */
void window_begin_frame(Window *window, Micros began);
void window_end_frame(Window *window);
