/* Turns the push of a stick, on a touch screen or a gamepad, into the point where a shot lands. Its
 * direction is the shot's, and how far it is pushed is how far the shot goes. */
#pragma once

#include "client/core/prediction/controls.h"
#include "client/game/gfx/letterbox.h"
#include "client/game/input/gamepads.h"

typedef struct AimLimits {
    Area shown;   /* of the world's canvas */
    double range; /* of a shot, in the world's units */
} AimLimits;

/* Gives the point as an offset from the player. `way` has a length of 1, and `share` is from 0 to
 * 1. A full push reaches no further than the edge of the screen, so the mark is always in sight. */
Point stick_aim_offset(Point way, double share, AimLimits limits);

/* All zero faces east. */
typedef struct PadAim {
    double angle;
    bool has_aimed; /* since the player last stood still */
} PadAim;

/* Call it in each frame. With the stick at rest, the aim is as far as it goes: the way that the
 * player last aimed, or has since set off walking. */
Point pad_aim_update(PadAim *aim, const Gamepads *pads, Direction stepping, AimLimits limits);
