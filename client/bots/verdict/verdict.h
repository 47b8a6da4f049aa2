/* Decides whether a run passed. It reads only the report, so a run and a merge of several runs are
 * judged alike, and it writes its verdict into the report, from which the exit code, the summary
 * and every file are then made. */
#pragma once

#include "client/bots/verdict/fault.h"
#include "client/bots/verdict/reading.h"

/* Adds the checks, the thresholds, the warnings, the comparison with any baseline, and the outcome.
 */
void verdict_add(Criteria criteria, json_t *report);

/* Fails a report that has been judged already, because one of its files cannot be written. */
void verdict_add_write_failure(json_t *report, const char *cause);

/* Judges the last stage as one count of a search, and adds its thresholds and verdict to it. */
LoadVerdict verdict_add_to_step(Criteria criteria, json_t *report);

/* For a run that is still going: whether a threshold that aborts it has failed. A figure that can
 * still recover counts only once it has been measured for `delay`. */
LoadVerdict verdict_so_far(Criteria criteria, const json_t *report, Micros delay);
