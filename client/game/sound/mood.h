/* Decides what the music should be from what a frame shows. The intensity follows the enemies and
 * fires that are near, rising quickly and falling slowly, so that one kill does not end a climax.
 */
#pragma once

#include "client/game/sound/music.h"
#include "client/game/view/frame_view.h"

typedef struct Mood {
    double threat; /* an enemy at close quarters counts for 1 */
    int boss_intensity;
    Micros updated_at;
} Mood;

/* `frame` is NULL while no game is shown. */
MusicCue mood_update(Mood *mood, const FrameView *frame, Micros now);
