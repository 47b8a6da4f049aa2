/* Opens the SDL window with its canvases, font and cursor, and begins and ends each drawn frame. */
#pragma once

#include "client/game/gfx/viewport.h"
#include "client/game/settings/launch_settings.h"
#include "client/game/text/font.h"
#include "client/game/window/window_size.h"

typedef struct Window {
    SDL_Window *handle;
    SDL_Cursor *crosshair;
    SDL_Texture *drawn_crosshair; /* for when the system hides the pointer; the renderer owns it */
    /* Their letterboxes are those of the last frame, which is what the player sees. */
    Canvas canvas;  /* for the world */
    Canvas overlay; /* for the HUD and the menus */
    bool fills;
    bool touch; /* the player last used a finger */
    bool aiming;
    bool plays_replay; /* which also holds off the screensaver */
    bool framed;       /* room has been made for the window manager's frame */
    SizeMemory size_memory;
    char *event_text; /* what the last event that was polled points to, or NULL */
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

/* It costs nothing when nothing changes. */
void window_apply_preferences(Window *window, const Preferences *preferences);

/* While the player aims, the pointer is a crosshair that cannot leave the window, and the
 * screensaver is held off. */
void window_set_aiming(Window *window, bool aiming);

/* Gives the next event, as SDL_PollEvent does. What it points to lasts until the next call. */
bool window_poll_event(Window *window, SDL_Event *event);

/* `began` is when the work on this frame did, before its events and its networking. */
void window_begin_frame(Window *window, Micros began);
void window_end_frame(Window *window);
