/* Follows one press of the left mouse button or of a finger, from when it lands until it lifts. */
#pragma once

#include "client/game/gfx/letterbox.h"

#include <SDL.h>

/* All zero is none. Its points are on the canvas. */
typedef struct Drag {
    bool is_down, is_finger;
    bool has_moved; /* too far for a click or a tap */
    SDL_FingerID finger;
    Pixel previous, at;
} Drag;

typedef enum DragChange { DRAG_NO_CHANGE, DRAG_BEGAN, DRAG_MOVED, DRAG_ENDED } DragChange;

/* A second finger is ignored. */
DragChange drag_handle(Drag *drag, const SDL_Event *event, const Letterbox *letterbox);
