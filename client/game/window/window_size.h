/* Chooses the size at which the window opens, and decides which later sizes are worth remembering:
 * those that the player chose, and not those of a maximised window. Sizes are in points. */
#pragma once

#include "client/game/gfx/letterbox.h"

/* `remembered` is all zero for the usual size. What is too large for `room` keeps its shape. */
PixelSize window_size_fit(PixelSize remembered, PixelSize room);

PixelSize window_size_least(void);

typedef struct SizeMemory {
    PixelSize opened, remembered_at_opening;
    PixelSize remembered;
    PixelSize earlier; /* what was remembered before the last change */
    Micros changed_at;
} SizeMemory;

SizeMemory size_memory_start(PixelSize remembered, PixelSize opened);

/* Call it once a frame. `imposed` is set while the window is maximised or fills the display. */
void size_memory_update(SizeMemory *memory, PixelSize size, bool imposed, Micros now);
