/* Lays the time series of several generators over each other, by the clock. Its points have no
 * histograms, so each has the worst of their percentiles. */
#pragma once

#include "client/bots/stats/tally.h"

#include <jansson.h>

typedef struct MergeInput {
    const json_t *report;
    int64_t offset_seconds; /* of its start, from the earliest one's */
    size_t poll_set; /* the same for inputs that polled the same servers, which come together */
} MergeInput;

/* The most that any input of one set has had of each polled counter. It starts as all zeros. */
typedef struct PollMaxima {
    size_t set;
    uint64_t sums[SUM_KINDS];
} PollMaxima;

/* Makes an input's counters fit to be added to `sum`. The inputs cover the same time, and those of
 * one set saw the same servers, so for these the largest counts and not the total. */
void merge_prepare_counters(const Counters *sum, PollMaxima *maxima, Counters *one,
                            size_t poll_set);

json_t *merged_series(const MergeInput *inputs, size_t count, bool has_server);
