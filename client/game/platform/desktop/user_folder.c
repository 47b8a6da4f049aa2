#include "client/game/platform/desktop/user_folder.h"

#include <SDL.h>
#include <pwd.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

static bool is_absolute(const char *variable)
{
    const char *path = getenv(variable);
    return path && path[0] == '/';
}

/* The XDG Base Directory Specification has an empty or relative value ignored, but SDL takes the
 * one for the root and the other from wherever the game was started. */
char *user_folder_make(void)
{
    if (!is_absolute("XDG_DATA_HOME"))
        unsetenv("XDG_DATA_HOME");
    const struct passwd *user = is_absolute("HOME") ? NULL : getpwuid(getuid());
    if (user)
        setenv("HOME", user->pw_dir, true);
    return SDL_GetPrefPath("", "arcfire");
}
