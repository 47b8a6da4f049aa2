#include "client/game/platform/clipboard.h"

#include <SDL.h>

char *clipboard_paste(void)
{
    return SDL_GetClipboardText();
}
