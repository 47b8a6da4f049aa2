/* Says whether the system has put the game out of sight, as a browser does with a tab that is not
 * in front. A hidden game tells the server that its player is away, lets go of all input, and
 * neither draws nor makes sounds or effects. It still needs frames, about one a second at least,
 * to stay connected. */
#pragma once

#include <stdbool.h>

/* It is called several times in each frame, so it must be cheap. */
bool visibility_is_hidden(void);
