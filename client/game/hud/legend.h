/* What each thing in the world is: all together beside the scoreboard, and one by one as the player
 * first meets them. */
#pragma once

#include "client/game/gfx/frame.h"
#include "client/game/world/atlas.h"

enum { LEGEND_ROW_HEIGHT = 58, LEGEND_WIDTH = 280 };

/* All zero has introduced nothing. */
typedef struct Legend {
    uint32_t introduced; /* a bit for each row */
    size_t row;          /* the one on show */
    Micros ends;
} Legend;

void legend_introduce(Legend *legend, const Frame *frame, const Atlas *atlas);

void legend_draw_all(const Frame *frame, const Atlas *atlas, Pixel corner);
