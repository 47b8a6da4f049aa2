/* When the player kills an enemy, the points that it was worth drift away from it for a second.
 * This module keeps and draws those numbers. */
#pragma once

#include "client/game/view/frame_view.h"

enum { SCORE_POPUP_COUNT = 16 };

typedef struct ScorePopup {
    Point at;
    int32_t score;
    Micros ends;
} ScorePopup;

/* All zero is empty. A new one takes the place of the oldest. */
typedef struct ScorePopups {
    ScorePopup items[SCORE_POPUP_COUNT];
    size_t next;
} ScorePopups;

void score_popups_on_event(ScorePopups *popups, const Event *event, const RoomState *room,
                           Micros now);
void score_popups_draw(const ScorePopups *popups, const FrameView *frame);
