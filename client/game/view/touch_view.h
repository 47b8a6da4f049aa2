/* A TouchView is the state of the touch controls, as the HUD draws it and the trace records it.
 * A gamepad's aim is shown by the same guide, so it sets the three fields for that.
 * Positions are on the overlay canvas. */
#pragma once

#include "client/core/session/point.h"
#include "client/game/view/hud_layout.h"

/* How far a thumb pushes each stick to reach its rim. */
enum { MOVE_STICK_RADIUS = 48, AIM_STICK_RADIUS = 64 };

typedef struct StickView {
    bool held;
    Pixel base, knob;
} StickView;

/* All zero is nothing touched. */
typedef struct TouchView {
    StickView move, aim;
    Weapon weapon;    /* of the aim stick */
    bool aiming;      /* the aim stick is pushed, and a shot would be sent to `aim_offset` */
    Point aim_offset; /* from the player */
    TouchButton pressed;
    Pixel pressed_at; /* where that finger is now */
} TouchView;
