/* Turns digests into the JSON figures that reports show and thresholds name. The run, its
 * warm-up, each stage and each point of the series all have this one shape, which
 * docs/load-testing.md describes. */
#pragma once

#include "client/bots/stats/digest.h"

#include <jansson.h>

typedef struct BotCounts {
    uint64_t requested, joined;
} BotCounts;

/* What the bots saw. Counts and join times come from `whole`, and the rest from `measured`. */
json_t *figures_of_bots(BotCounts bot_counts, const Digest *whole, const Digest *measured);

/* The same, with the load generator's own figures. The server's are null unless `with_server`. */
json_t *figures_of_run(bool with_server, BotCounts bot_counts, const Digest *whole,
                       const Digest *measured);
