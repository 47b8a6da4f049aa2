/* The size of what a player sees, which is a rectangle of the world centred on them. The server
 * sends a client only the entities in or near that rectangle. */
#pragma once

#include "common/base/fixed.h"

enum {
    VIEW_HALF_WIDTH = 20 * FIXED_ONE,
    VIEW_HALF_HEIGHT = 45 * FIXED_ONE / 4,
};
