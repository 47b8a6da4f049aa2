#include "client/game/platform/visibility.h"

/* A minimised window runs at full speed and is still heard, so its player stays in the game. */
bool visibility_is_hidden(void)
{
    return false;
}
