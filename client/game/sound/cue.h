/* Decides which sound effect goes with a game event, how loud it is and which side it comes from.
 * It is a pure function of the event, so it can be tested without an audio device. */
#pragma once

#include "client/game/sound/effect.h"

typedef struct SoundCue {
    SoundEffect effect;
    double gain; /* from 0 to 1 */
    double pan;  /* from -1 on the left to 1 on the right */
} SoundCue;

/* `own` is the number of the member who is listening, and `listener` is their position. */
SoundCue cue_for(const Event *event, Point listener, uint32_t own);
