/* Shows a newcomer the server's greeting, a page at a time and at a slow reader's pace. It takes no
 * input, so it is safe in a fight, and only the time for which it is in sight counts. */
#pragma once

#include "client/game/view/frame_view.h"

/* All zero has shown nothing. */
typedef struct GreetingCard {
    uint32_t greeting; /* its number among the server's */
    size_t read;       /* bytes of it */
    Micros shown_for, last_drawn;
} GreetingCard;

/* Draws in the layout's notice area. Gives false once there is nothing left to read. */
bool greeting_card_draw(GreetingCard *card, const FrameView *frame);
