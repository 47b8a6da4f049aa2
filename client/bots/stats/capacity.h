/* The search for a server's capacity, as a run's results see it. */
#pragma once

#include "client/bots/stats/results.h"

/* Gives the step its verdict and moves the search on. Gives the next count to try, or 0. */
uint32_t capacity_judge(Results *results, StageResult *step);

/* What keeps the answer from being higher; no fault if it is the most that was allowed. */
Verdict capacity_limit(const Results *results);
