/* Digests as JSON. The run, its warm-up, each stage and each point of the series all have this one
 * shape, and thresholds name its fields. docs/load-testing.md describes them. */
#pragma once

#include "client/bots/plan/plan.h"
#include "client/bots/stats/digest.h"

typedef struct Attendance {
    uint64_t requested, joined;
} Attendance;

/* What the bots saw. Counts and join times come from `whole`, and the rest from `measured`. */
json_t *figures_of_bots(Attendance attendance, const Digest *whole, const Digest *measured);

/* The same, with the generator's and the server's own figures. */
json_t *figures_of_run(const Plan *plan, Attendance attendance, const Digest *whole,
                       const Digest *measured);
