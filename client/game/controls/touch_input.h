/* Turns finger events into the client's Controls, and into presses of the on-screen buttons.
 *
 * A finger on the left half of the screen is a stick that steps. One on the right half is a stick
 * that aims and keeps firing: its direction is the shot's, and how far it is pushed is how far the
 * shot goes. That stick fires bolts, unless it starts on another weapon's pad. Both sticks appear
 * wherever the finger lands. A short tap fires one bolt at the spot that was tapped.
 *
 * For a player who is watching, either stick moves the camera. Each keeps its side's role, so a
 * thumb that is held through a respawn does what its owner expects. */
#pragma once

#include "client/game/view/camera.h"
#include "client/game/view/touch_view.h"

#include <SDL.h>

/* What the player is looking at, which decides what a touch means. */
typedef struct TouchContext {
    const HudLayout *layout;
    const Letterbox *overlay, *world;
    const Camera *camera;
    Point own_at; /* where the player is, or lies */
    double range; /* of a shot, in the world's units */
    Micros now;
} TouchContext;

typedef struct Finger {
    bool down;
    SDL_FingerID id;
    Uint32 down_ms;
    Pixel base, at; /* on the overlay */
    bool pushed;    /* it has left the dead zone, so lifting it is not a tap */
} Finger;

/* All zero is nothing touched. */
typedef struct TouchInput {
    Finger move, aim, press;
    TouchButton button; /* under `press` */
    Weapon weapon;      /* of `aim` */
    bool on_pad;        /* `aim` came down on its weapon's pad */
    bool fired;         /* `aim` has been reported as firing */
    Micros pushed_at;
    Point aim_offset; /* from the player; it outlasts the finger */

    /* What happened between two frames. */
    bool stepped;
    Direction step;
    Weapon clicked;
    Point clicked_offset;
} TouchInput;

/* Returns the button that the event has pressed and released, or TOUCH_NONE. */
TouchButton touch_input_handle(TouchInput *input, const SDL_Event *event,
                               const TouchContext *context);

/* Where the TOUCH_MARKER that was just returned should go. A tap on the button marks the player's
 * own place, and a drag from it marks where the finger lifts. */
Point touch_input_marked_spot(const TouchInput *input, const TouchContext *context);

/* Returns the controls with their aim, and reports each flick and tap once. */
Controls touch_input_take(TouchInput *input, const TouchContext *context);

TouchView touch_input_view(const TouchInput *input);
