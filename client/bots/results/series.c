#include "client/bots/results/series.h"

static void extend(SeriesPoint *point, const SeriesPoint *later)
{
    point->at = later->at;
    point->phase = later->phase;
    point->headcount = later->headcount;
    digest_merge(&point->digest, &later->digest);
}

static void halve(Series *series)
{
    series->count /= 2;
    series->halvings++;
    for (uint32_t i = 0; i < series->count; i++) {
        SeriesPoint merged = series->points[2 * i];
        extend(&merged, &series->points[2 * i + 1]);
        series->points[i] = merged;
    }
}

void series_add(Series *series, const SeriesPoint *point)
{
    if (series->merges_left > 0) {
        series->merges_left--;
        extend(&series->points[series->count - 1], point);
        return;
    }
    if (series->count == SERIES_MOST_POINTS)
        halve(series);
    series->points[series->count++] = *point;
    series->merges_left = (1U << series->halvings) - 1;
}
