/* The search for the most bots that hold: double until a count fails, then halve the gap until the
 * answer is known to within 5%. */
#pragma once

#include "common/base/base.h"

typedef struct Search {
    uint32_t most;
    uint32_t held, failed; /* the largest and the smallest such counts; 0 until there is one */
    bool repeating;
} Search;

/* Takes the outcome of a count, and gives the next to try, or 0 at the end. A failure that may be
 * chance is believed only if it happens twice running, as one hiccup would otherwise cap the whole
 * search. */
uint32_t search_next(Search *search, uint32_t bots, bool held, bool may_be_chance);
