#include "client/game/platform/clipboard.h"

#include <SDL.h>

char *clipboard_paste(void)
{
    return SDL_GetClipboardText();
}

bool clipboard_copy(const char *text)
{
    return SDL_SetClipboardText(text) == 0;
}
