/* What a player sees: a rectangle of the world centred on them. */
#pragma once

#include "common/base/fixed.h"

enum {
    VIEW_HALF_WIDTH = 20 * FIXED_ONE,
    VIEW_HALF_HEIGHT = 45 * FIXED_ONE / 4,
};
