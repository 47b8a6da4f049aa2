/* Turns what was measured into the JSON figures that reports show and thresholds name. The run,
 * its warm-up, each stage, server and group, and each point of the series all have this one shape,
 * which docs/load-report.md describes. */
#pragma once

#include "client/bots/stats/digest.h"
#include "client/bots/stats/headcount.h"

#include <jansson.h>

/* What one part of a report has besides what its bots saw. */
typedef struct PartShape {
    uint64_t requested, joined;
    bool has_generator;
    bool has_server; /* without it, a part that has a generator has a null server */
} PartShape;

/* Counts and join times come from `whole`, and the rest from `measured`. The result also holds
 * their totals and histograms. */
json_t *figures_of_part(PartShape shape, const Tally *whole, const Tally *measured);

/* Only the figures of a part in which nothing was measured, for their names. */
json_t *figures_blank(PartShape shape);

/* One point of the series, which ends `at` this time from the start of the run. */
json_t *figures_of_point(Micros at, const char *phase, Headcount headcount, const Digest *digest,
                         bool has_server);
