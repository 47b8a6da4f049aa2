/* A run's results as one JSON object. The summary, the web page and the exit code are all read from
 * it, so they cannot disagree. Fields are only ever added while "version" stays the same. */
#pragma once

#include "client/bots/stats/results.h"

json_t *report_of_run(const Results *results);

/* One point of its series. */
json_t *report_of_moment(const Plan *plan, const Moment *moment);
