#include "client/bots/stats/series.h"

static void extend(Moment *moment, const Moment *later)
{
    moment->at = later->at;
    moment->phase = later->phase;
    moment->headcount = later->headcount;
    digest_merge(&moment->digest, &later->digest);
}

static void halve(Series *series)
{
    series->count /= 2;
    series->halvings++;
    for (uint32_t i = 0; i < series->count; i++) {
        Moment merged = series->points[2 * i];
        extend(&merged, &series->points[2 * i + 1]);
        series->points[i] = merged;
    }
}

void series_add(Series *series, const Moment *moment)
{
    if (series->room > 0) {
        series->room--;
        extend(&series->points[series->count - 1], moment);
        return;
    }
    if (series->count == SERIES_MOST_POINTS)
        halve(series);
    series->points[series->count++] = *moment;
    series->room = (1U << series->halvings) - 1;
}
