#include "client/game/platform/clipboard.h"

#include "client/game/platform/web/page.h"

/* The browser pastes into the page's text element, and the text then arrives as if typed. */
char *clipboard_paste(void)
{
    return NULL;
}

bool clipboard_copy(const char *text)
{
    return page_clipboard_copy(text);
}
