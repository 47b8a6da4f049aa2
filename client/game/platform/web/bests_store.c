#include "client/game/platform/bests_store.h"

#include "client/game/platform/web/page.h"

StoreResult bests_store_read(Platform *platform, char *text, size_t size)
{
    (void)platform;
    int length = page_bests_read(text, size);
    if (length < 0)
        return STORE_EMPTY;
    return (size_t)length < size ? STORE_FOUND : STORE_UNREADABLE;
}

bool bests_store_write(Platform *platform, const char *text)
{
    (void)platform;
    return page_bests_write(text);
}

const char *bests_store_name(const Platform *platform)
{
    (void)platform;
    return "arcfire.bests in localStorage";
}
