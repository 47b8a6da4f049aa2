/* A threshold is a pass-or-fail bound on one figure of the report, such as latency_ms.p99<100.
 * Its name is the figure's path in the JSON, so anything that is reported can be bounded. */
#pragma once

#include "common/base/base.h"

#include <jansson.h>

enum { THRESHOLD_SIZE = 128 };

typedef struct Threshold {
    char text[THRESHOLD_SIZE], name[THRESHOLD_SIZE];
    bool below, equal, above; /* where the figure may be */
    double bound;
} Threshold;

bool threshold_parse(const char *text, Threshold *threshold, Problem *problem);

/* Whether it names a figure of `figures`. If not, the problem lists the names that come nearest. */
bool threshold_check_name(const Threshold *threshold, json_t *figures, Problem *problem);

/* A figure with no samples meets no bound, so that a silent server cannot pass as a fast one. */
bool threshold_is_met(const Threshold *threshold, const json_t *figures);
