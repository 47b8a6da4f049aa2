/* The points that drift from each of the player's own kills. */
#pragma once

#include "client/game/gfx/frame.h"

enum { POINTS_SHOWN = 16 };

typedef struct Popup {
    Point at;
    int32_t score;
    Micros ends;
} Popup;

/* All zero is empty. A new one takes the place of the oldest. */
typedef struct Points {
    Popup popups[POINTS_SHOWN];
    size_t next;
} Points;

void points_on_event(Points *points, const Event *event, const RoomState *room, Micros now);
void points_draw(const Points *points, const Frame *frame);
