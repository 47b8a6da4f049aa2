#include "client/game/platform/visibility.h"

#include "client/game/platform/web/page.h"

bool visibility_is_hidden(void)
{
    return page_is_hidden();
}
