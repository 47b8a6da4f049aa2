/* Reads and writes the system's clipboard. This is the platform's job because SDL cannot do it in a
 * browser, which reveals the clipboard only in a paste event of its own. */
#pragma once

#include <stdbool.h>

/* Call it when the player presses a paste shortcut. It returns text for the caller to SDL_free, or
 * NULL. A platform that gets the text later returns NULL, and sends it as SDL_TEXTINPUT events. */
char *clipboard_paste(void);

/* Says whether it worked. A browser agrees only soon after a click, a tap or a key press. */
bool clipboard_copy(const char *text);
