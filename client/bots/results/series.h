/* The time series of a run, with one point a second. In a long run neighbouring points are
 * merged, so that memory use and the reports stay bounded. */
#pragma once

#include "client/bots/plan/load_profile.h"
#include "client/bots/stats/digest.h"

enum { SERIES_MOST_POINTS = 1200 };

typedef struct SeriesPoint {
    Micros at; /* the end of its span, from the start of the run; the next two are as of then */
    LoadPhase phase;
    Headcount headcount;
    Digest digest;
} SeriesPoint;

/* All zeros is an empty one. */
typedef struct Series {
    SeriesPoint points[SERIES_MOST_POINTS];
    uint32_t count;
    uint32_t halvings;    /* each point covers 2 to this power of the seconds that were added */
    uint32_t merges_left; /* how many more seconds will be merged into the last point */
} Series;

void series_add(Series *series, const SeriesPoint *point);
