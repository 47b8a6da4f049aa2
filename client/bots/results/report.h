/* Turns a run's results into one JSON object, to which verdict.h then adds the outcome. While
 * "version" stays the same, fields are only ever added. */
#pragma once

#include "client/bots/results/results.h"

enum { REPORT_VERSION = 1 };

/* Everything but the series, for judging a run that is still going. */
json_t *report_so_far(const Results *results);
json_t *report_of_run(const Results *results);

/* For a run that could not be planned. */
json_t *report_of_nothing(LoadVerdict why);

/* The current stage's part of it, and one point of its series. */
json_t *report_of_stage(const Results *results);
json_t *report_of_point(const Plan *plan, const SeriesPoint *point);

/* Begins a report, with the outcome's fields in their places. */
json_t *report_create(uint64_t id, int64_t started_at, Micros elapsed);
void report_set_ending(json_t *report, const LoadVerdict *ending);

/* Names the releases of the report's targets at the top. */
void report_add_server_release(json_t *report);
