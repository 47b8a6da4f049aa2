/* Plays the themes, synthesising each sample as it is wanted, so there is nothing to load or to
 * render at the start. A new theme begins on the next beat, and a new intensity on the next bar. */
#pragma once

#include "client/game/sound/theme.h"

typedef struct MusicCue {
    ThemeId theme;
    int intensity;   /* from 0 to MOST_INTENSITY */
    bool low_health; /* the music is muffled, under a heartbeat */
} MusicCue;

/* All zero is the start of the title's theme. */
typedef struct Music {
    MusicCue playing;
    uint32_t step;
    int32_t frames_to_step;
    Synth synth;
    float gain, muffling, muffled[2];
    float echo[ECHO_FRAMES];
    int32_t echo_at;
} Music;

/* Writes interleaved stereo samples. The loudness glides to `gain`, which is from 0 to 1. */
void music_render(Music *music, MusicCue cue, float gain, int16_t *samples, int frames);
