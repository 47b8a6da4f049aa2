/* Finds the folder in which the game keeps a user's files. */
#pragma once

/* Makes the folder, and gives its path with a slash at the end, for the caller to SDL_free. On
 * failure it gives NULL, and SDL_GetError says why. */
char *user_folder_make(void);
