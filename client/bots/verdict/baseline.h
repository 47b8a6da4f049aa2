/* Compares a report with that of an earlier run, which may be of any release. */
#pragma once

#include "client/bots/plan/threshold.h"

#include <jansson.h>

/* Works out the figures that an earlier release did not report, where its others give them. */
void baseline_complete(json_t *baseline);

/* Unless a threshold bounds a change already, adds those that a slower server fails. `report` may
 * be that of a run which has not begun. */
bool baseline_add_thresholds(const json_t *baseline, const json_t *report, Thresholds *thresholds,
                             Problem *problem);

/* Adds the change in each figure, and a warning if the two runs were not alike. */
void baseline_compare(const json_t *baseline, json_t *report);
