/* Lays the time series of several generators over each other, by the clock. Its points have no
 * histograms, so each has the worst of their percentiles. */
#pragma once

#include "client/bots/stats/tally.h"

#include <jansson.h>

typedef struct MergeInput {
    const json_t *report;
    int64_t offset_seconds; /* of its start, from the earliest one's */
    bool repeats_polls;     /* its servers' own figures are in an earlier input too */
} MergeInput;

/* Makes an input's counters fit to be added to those of the others, which cover the same time. */
void merge_prepare_counters(Counters *sum, Counters *one, const MergeInput *input);

json_t *merged_series(const MergeInput *inputs, size_t count, bool has_server);
