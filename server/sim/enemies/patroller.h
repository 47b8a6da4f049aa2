/* A patroller flies straight to a random spot in its bounds, waits there, and picks another. This
 * is its own state. */
#pragma once

#include "common/base/fixed.h"

typedef struct Patroller {
    Vec2 home;    /* the centre of its bounds */
    int32_t zone; /* which of a drawn map's bounds it has instead, from 1; or 0 */
    Vec2 spot;    /* where it is going */
    bool pushed;  /* off its leg, so that it does not wait where it stops */
} Patroller;
