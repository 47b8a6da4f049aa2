/* A Viewport is what the HUD and the menus need to know in order to lay themselves out: the size
 * of the overlay canvas, and the kind of device that the player is using. */
#pragma once

#include "client/game/gfx/letterbox.h"

/* The smallest thing that a finger can be expected to hit. */
enum { TOUCH_TARGET = 44 };

typedef struct Viewport {
    double width, height;
    double covered; /* the height at the bottom that an on-screen keyboard hides */
    bool touch;     /* the player last used a finger, and not a mouse or a key */
} Viewport;

/* A viewport is never both narrow and short. */
static inline bool viewport_is_narrow(Viewport viewport)
{
    return viewport.width < LANDSCAPE_WIDTH;
}

static inline bool viewport_is_short(Viewport viewport)
{
    return viewport.height < PORTRAIT_HEIGHT;
}
