/* The tutorial watches what the player does, ticks off the lessons in the preferences, and chooses
 * the one whose hint is shown. A lesson counts whenever it is done, in any order. */
#pragma once

#include "client/game/view/frame_view.h"

/* All zero is a new game. */
typedef struct Tutorial {
    Tile tile, way; /* where the player last stood or stepped to, and which way they pushed */
    Micros pushing_until;
    bool near_crate;
} Tutorial;

void tutorial_on_event(const Tutorial *tutorial, Preferences *preferences, const Event *event,
                       const RoomState *room, Micros now);

/* Returns the lesson to show, or LESSON_NONE. Chopping is taught only near a crate. */
Lesson tutorial_update(Tutorial *tutorial, Preferences *preferences, const FrameView *frame,
                       const Controls *controls);
