#include "client/bots/plan/search.h"

enum { PRECISION_PERCENT = 5 };

uint32_t search_next(Search *search, uint32_t bots, bool held, bool may_be_chance)
{
    search->repeating = !held && may_be_chance && !search->repeating;
    if (search->repeating)
        return bots;
    if (held)
        search->held = bots;
    else
        search->failed = bots;

    if (!search->failed)
        return bots < search->most ? MIN(2 * bots, search->most) : 0;
    uint32_t gap = search->failed - search->held;
    return gap > MAX(search->held * PRECISION_PERCENT / 100, 1) ? search->held + gap / 2 : 0;
}
