#include "client/game/platform/audio.h"

/* The mixer has a thread of its own. */
int audio_buffer_frames(void)
{
    return 512;
}
