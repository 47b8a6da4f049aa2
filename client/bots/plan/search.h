/* Chooses the bot counts that --find-capacity tries. It doubles the count until one fails, and
 * then bisects until the capacity is known to within 5%. */
#pragma once

#include "common/base/base.h"

typedef struct Search {
    uint32_t most;
    uint32_t held, failed; /* the largest and the smallest such counts; 0 until there is one */
    bool repeating;
} Search;

/* Takes the outcome of one count, and returns the next to try, or 0 at the end. A failure that
 * may be chance counts only if it happens twice in a row, as one stall would otherwise cap the
 * search. */
uint32_t search_next(Search *search, uint32_t bots, bool held, bool may_be_chance);
