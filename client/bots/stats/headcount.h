/* Counts the bots in each state at one instant. The load profile uses it to decide when a ramp
 * has finished. */
#pragma once

#include <stdint.h>

typedef struct Headcount {
    uint32_t wanted;
    uint32_t admitted;  /* of those, the ones that have got in */
    uint32_t arriving;  /* of those, the ones that have had no answer yet */
    uint32_t failed;    /* of those, the ones that were refused or sent away */
    uint32_t leaving;   /* no longer wanted, and not yet gone */
    uint32_t connected; /* in the game, wanted or not */
} Headcount;

static inline void headcount_add(Headcount *headcount, Headcount more)
{
    headcount->wanted += more.wanted;
    headcount->admitted += more.admitted;
    headcount->arriving += more.arriving;
    headcount->failed += more.failed;
    headcount->leaving += more.leaving;
    headcount->connected += more.connected;
}
