/* Introduces a drawn map by its title and its author, when the room moves to it. Only the time for
 * which it is in sight counts. */
#pragma once

#include "client/game/view/frame_view.h"

/* All zero has shown nothing. */
typedef struct MapCard {
    MapCaption caption;
    Micros shown_for, last_drawn;
} MapCard;

/* Draws in the layout's notice area. Gives false if there is nothing to introduce. */
bool map_card_draw(MapCard *card, const FrameView *frame);
