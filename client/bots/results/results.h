/* Holds everything that a run has measured. Each new measurement is added to four totals: those
 * of the whole run, the current stage, the current second and the server that it came from. */
#pragma once

#include "client/bots/plan/search.h"
#include "client/bots/results/series.h"
#include "client/bots/results/verdict.h"

#include <time.h>

/* Counts are reported from the whole, so that they can be checked against a server's or a relay's.
 * Rates and times come from the measured part, so that a burst of joins does not colour them. */
typedef struct Period {
    Tally whole, measured;
} Period;

typedef struct StageResult {
    LoadStage stage;
    uint32_t admitted;
    Micros hold_began; /* from the start of the run */
    Digest whole, measured;
    LoadVerdict verdict; /* only in a search */
} StageResult;

typedef struct Results {
    const Plan *plan;
    time_t started_at;
    Micros elapsed;
    bool interrupted;

    Period run;
    Period *targets;
    Tally warmup; /* everything before the first hold */
    StageResult stages[MAX_STAGES];
    uint32_t stage_count;
    Search search;
    Series series;

    Period stage; /* the current stage */
    Tally second; /* since the last point of the series */
} Results;

Results *results_create(const Plan *plan);
void results_destroy(Results *results);

/* Records the next `span` of the run, all of it in one phase. `tallies` has one for each target,
 * and `shared` holds the counters that belong to no target. */
void results_record(Results *results, LoadPhase phase, Micros span, const Counters *shared,
                    const Tally *tallies);

/* Ends a point of the series with what has been recorded since the last point. */
SeriesPoint results_end_second(Results *results, LoadPhase phase, Headcount headcount);

StageResult *results_end_stage(Results *results, LoadStage stage, Headcount headcount);

/* The last stage with this many bots, or NULL. */
const StageResult *results_find_stage(const Results *results, uint32_t bots);
