/* Turns a run's results into one JSON object. The summary, the web page and the exit code are
 * all read from that object, so they cannot disagree. While "version" stays the same, fields are
 * only ever added. */
#pragma once

#include "client/bots/results/results.h"

json_t *report_of_run(const Results *results);

/* One point of its series. */
json_t *report_of_point(const Plan *plan, const SeriesPoint *point);
