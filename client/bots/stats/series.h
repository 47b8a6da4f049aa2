/* A run as it went, a point a second. In a long run neighbouring points are merged, so that its
 * memory and its reports stay small. */
#pragma once

#include "client/bots/plan/load_profile.h"
#include "client/bots/stats/digest.h"

enum { SERIES_MOST_POINTS = 1200 };

typedef struct Moment {
    Micros at; /* the end of its stretch, from the start of the run; the next two are as of then */
    LoadPhase phase;
    Headcount headcount;
    Digest digest;
} Moment;

/* All zeros is an empty one. */
typedef struct Series {
    Moment points[SERIES_MOST_POINTS];
    uint32_t count;
    uint32_t halvings; /* each point is 2 to this power of the moments that were added */
    uint32_t room;     /* for how many more the last point waits */
} Series;

void series_add(Series *series, const Moment *moment);
