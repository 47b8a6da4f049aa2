#include "client/game/window/sdl_hints.h"

#include "common/base/base.h"

#include <SDL.h>

static const struct {
    const char *name, *value;
} hints[] = {
    /* What the volume control and the list of what keeps the screen awake call the game. */
    {SDL_HINT_APP_NAME, "Arcfire"},
    {SDL_HINT_AUDIO_DEVICE_STREAM_NAME, "Music and effects"},
    /* A desktop that honours the request turns off its effects for every other window too. */
    {SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0"},
    /* The window holds it off during play. */
    {SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1"},
    /* The game goes on, and is worth watching while one types on a second display. */
    {SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0"},
    /* Otherwise the click that brings the focus back is lost. */
    {SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1"},
    /* Otherwise a composition of more than 31 bytes comes in pieces. */
    {SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1"},
};

void sdl_hints_set(void)
{
    for (size_t i = 0; i < COUNT_OF(hints); i++)
        SDL_SetHint(hints[i].name, hints[i].value);
    /* A desktop finds packaging/arcfire.desktop by these, which SDL reads only from variables. */
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", "arcfire", SDL_FALSE);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", "arcfire", SDL_FALSE);
}
