/* Connects the search for a server's capacity (plan/search.h) to the results. It judges each
 * step against the thresholds, and finds what limited the final answer. */
#pragma once

#include "client/bots/results/results.h"

/* Gives the step its verdict and moves the search on. Gives the next count to try, or 0. */
uint32_t capacity_judge(Results *results, StageResult *step);

/* What keeps the answer from being higher; no fault if it is the most that was allowed. */
LoadVerdict capacity_limit(const Results *results);
