/* Decides which sound effect goes with a game event, how loud it is and which side it comes from.
 * It is a pure function of the event and the room, so it can be tested without an audio device. */
#pragma once

#include "client/core/session/room_state.h"
#include "client/game/sound/effect.h"

typedef struct SoundCue {
    SoundEffect effect;
    double gain; /* from 0 to 1 */
    double pan;  /* from -1 on the left to 1 on the right */
} SoundCue;

/* `listener` is the position of the room's own member. */
SoundCue cue_for(const Event *event, Point listener, const RoomState *room);
