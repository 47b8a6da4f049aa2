#include "client/bots/results/results.h"

#include <stdlib.h>

Results *results_create(const Plan *plan)
{
    Results *results = allocate(1, sizeof *results);
    results->plan = plan;
    results->started_at = time(NULL);
    results->targets = allocate(plan->target_count, sizeof(Period));
    results->search.most = (uint32_t)plan->bots;
    return results;
}

void results_destroy(Results *results)
{
    free(results->targets);
    free(results);
}

static bool is_warmup(const Results *results, LoadPhase phase)
{
    return results->stage_count == 0 && phase < PHASE_HOLD;
}

/* The ramps between stages are measured too: a rush of players is often what is being tested. */
static void record_in_period(const Results *results, Period *period, LoadPhase phase,
                             const Tally *tally)
{
    tally_merge(&period->whole, tally);
    Tally *measured = &period->measured;
    if (phase < PHASE_LEAVE && !is_warmup(results, phase)) {
        tally_merge(measured, tally);
    } else if (phase == PHASE_LEAVE && measured->counts.sums[SUM_SPAN_US] > 0) {
        /* These waits began before the end, and the worst of a run may be among them. */
        histogram_merge(&measured->times[TIME_LATENCY], &tally->times[TIME_LATENCY]);
        histogram_merge(&measured->times[TIME_GAP], &tally->times[TIME_GAP]);
    }
}

void results_record(Results *results, LoadPhase phase, Micros span, const Counters *shared,
                    const Tally *tallies)
{
    Tally *piece = allocate(1, sizeof *piece);
    piece->counts = *shared;
    piece->counts.sums[SUM_SPAN_US] = (uint64_t)span;
    for (uint32_t i = 0; i < results->plan->target_count; i++)
        record_in_period(results, &results->targets[i], phase, piece);
    for (uint32_t i = 0; i < results->plan->target_count; i++) {
        record_in_period(results, &results->targets[i], phase, &tallies[i]);
        tally_merge(piece, &tallies[i]);
    }

    results->elapsed += span;
    record_in_period(results, &results->run, phase, piece);
    tally_merge(&results->second, piece);
    tally_merge(&results->stage.whole, piece);
    if (phase == PHASE_HOLD)
        tally_merge(&results->stage.measured, piece);
    if (is_warmup(results, phase))
        tally_merge(&results->warmup, piece);
    free(piece);
}

SeriesPoint results_end_second(Results *results, LoadPhase phase, Headcount headcount)
{
    SeriesPoint point = {results->elapsed, phase, headcount, digest_of(&results->second)};
    series_add(&results->series, &point);
    tally_clear(&results->second);
    return point;
}

StageResult *results_end_stage(Results *results, LoadStage stage, Headcount headcount)
{
    ASSERT(results->stage_count < MAX_STAGES);
    Period *period = &results->stage;
    StageResult *result = &results->stages[results->stage_count++];
    *result = (StageResult){
        .stage = stage,
        .admitted = headcount.admitted,
        .hold_began = results->elapsed - (Micros)period->measured.counts.sums[SUM_SPAN_US],
        .whole = digest_of(&period->whole),
        .measured = digest_of(&period->measured),
    };
    tally_clear(&period->whole);
    tally_clear(&period->measured);
    return result;
}

const StageResult *results_find_stage(const Results *results, uint32_t bots)
{
    for (uint32_t i = results->stage_count; i-- > 0;)
        if (results->stages[i].stage.bots == bots)
            return &results->stages[i];
    return NULL;
}
