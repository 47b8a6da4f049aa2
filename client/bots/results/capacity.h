/* Connects the search for a server's capacity (plan/search.h) to the results. It judges each count
 * against the thresholds, and gives up on a server that is going away. */
#pragma once

#include "client/bots/results/results.h"
#include "client/bots/verdict/reading.h"

/* Ends the current stage with its verdict, and gives the next count to try, or 0. */
uint32_t capacity_judge(Results *results, Criteria criteria, LoadVerdict *verdict);

/* Once the bots have left: cuts the search short if a server went away during its last count. */
void capacity_finish(Results *results);
