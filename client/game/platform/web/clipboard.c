#include "client/game/platform/clipboard.h"

#include <stddef.h>

/* The browser pastes into the page's text element, and the text then arrives as if typed. */
char *clipboard_paste(void)
{
    return NULL;
}
