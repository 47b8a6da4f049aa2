/* What a player or a bot wants to do in this frame. The client turns it into commands for the
 * server, as fast as the rules allow. */
#pragma once

#include "client/core/session/event.h"
#include "common/rules/step.h"
#include "common/rules/weapons.h"

/* A tap or a click is given in one update only, and is kept until the rules allow it. */
typedef struct Controls {
    Direction held, tapped;
    Weapon firing, clicked;
    Point aim;  /* for `firing` and `clicked` */
    Point look; /* the centre of the view of a spectator or a downed player */
    Micros due; /* when these were meant to take effect, if earlier than now; or 0 */
    bool away;  /* the player cannot see the game, as in a hidden tab, and should not be hunted */
} Controls;

#define CONTROLS_IDLE ((Controls){.held = DIRECTION_NONE, .tapped = DIRECTION_NONE})
