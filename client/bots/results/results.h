/* Holds everything that a run has measured. Each new measurement is added to the totals of the
 * whole run and of the current stage, for all bots and for its own server and group, and to those
 * of the current second. */
#pragma once

#include "client/bots/plan/plan.h"
#include "client/bots/plan/search.h"
#include "client/bots/results/series.h"
#include "client/bots/verdict/fault.h"

#include <jansson.h>

/* What a server says of itself, to its bots or in its status. */
typedef struct ServerDescription {
    char key[KEY_TEXT_SIZE]; /* empty until the server has been heard from */
    char name[NAME_SIZE], release[LABEL_SIZE], preset[LABEL_SIZE];
} ServerDescription;

/* What the bots of one group have measured on one server. */
typedef struct BotSample {
    Tally tally;
    Headcount headcount;
    ServerDescription server;
} BotSample;

/* Everything that was measured over one span of a run. */
typedef struct Measurements {
    Tally generator;
    Counters polled[MAX_TARGETS]; /* for each address of --metrics */
    BotSample *samples;           /* for each group, one for each target */
} Measurements;

Measurements *measurements_create(const Plan *plan);
void measurements_destroy(Measurements *measurements);

static inline uint32_t sample_count(const Plan *plan)
{
    return plan->group_count * plan->target_count;
}

static inline uint32_t sample_position(const Plan *plan, BotAssignment assignment)
{
    return assignment.group * plan->target_count + assignment.target;
}

/* What is kept for all the bots, or for those of one server or group. */
typedef struct Subtotal {
    Period run, stage;
    Headcount headcount; /* at the last measurement before the bots began to leave */
} Subtotal;

typedef struct Results {
    const Plan *plan;
    uint64_t id; /* random, so that a report cannot be merged with itself */
    int64_t started_at;
    Micros elapsed;
    bool interrupted;
    LoadVerdict ending; /* what cut the run short, if anything did */

    Subtotal all, *targets, *groups;
    Tally warmup; /* everything before the first hold */
    Tally second; /* since the last point of the series */
    Series series;
    ServerDescription servers[MAX_TARGETS], polled[MAX_TARGETS];
    Micros silence[MAX_TARGETS]; /* for which each server has now sent nothing */

    json_t *past_stages; /* as the report has them */
    bool in_stage;       /* false once a search has judged its last count */
    LoadStage stage;
    Micros hold_began;
    bool stage_completed;

    Search search;
    Tally answer; /* the hold of the largest count that has held, or else of the last one */
} Results;

/* The plan's first stage has begun. */
Results *results_create(const Plan *plan);
void results_destroy(Results *results);

/* Records the next `span` of the run, all of it in one phase, and empties the measurements. */
void results_record(Results *results, LoadPhase phase, Micros span, Measurements *measurements);

/* Ends a point of the series with what has been recorded since the last point. */
SeriesPoint results_end_second(Results *results, LoadPhase phase, Headcount headcount);

/* Keeps the stage's part of the report, whose reference it takes. */
void results_end_stage(Results *results, json_t *stage);
void results_begin_stage(Results *results, LoadStage stage);

/* Only the first cause is kept. */
PRINTF_LIKE(3, 4)
void results_cut_short(Results *results, LoadFault fault, const char *format, ...);

/* Whether that address of --metrics and that target are one server. */
bool results_polls_target(const Results *results, uint32_t polled, uint32_t target);
