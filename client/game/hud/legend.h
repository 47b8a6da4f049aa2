/* The legend explains the things in the world. The whole of it is drawn beside the scoreboard,
 * and an entry also slides in as a card the first time that its subject is on the screen. */
#pragma once

#include "client/game/sprites/atlas.h"
#include "client/game/view/frame_view.h"

/* All zero has introduced nothing. */
typedef struct Legend {
    uint32_t introduced; /* a bit for each row */
    size_t row;          /* the one on show */
    Micros ends;
} Legend;

void legend_introduce(Legend *legend, const FrameView *frame, const Atlas *atlas);

/* Draws as many entries as fit in the area, if any do. */
void legend_draw_all(const FrameView *frame, const Atlas *atlas, Area area);
