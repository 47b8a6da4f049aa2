/* Replaces those of SDL's defaults that do not suit the game. Whatever the user has set in an SDL_*
 * variable still wins. */
#pragma once

/* Call it before SDL starts. */
void sdl_hints_set(void);
