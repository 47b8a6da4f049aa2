#include "client/game/platform/audio.h"

#include "client/game/platform/web/page.h"

#include <SDL_mixer.h>

/* The mixer shares the game's thread, so a buffer must outlast a whole frame. */
int audio_buffer_frames(void)
{
    return 1024;
}

void web_drop_sounds(void)
{
    Mix_HaltChannel(-1);
}
