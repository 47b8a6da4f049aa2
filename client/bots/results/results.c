#include "client/bots/results/results.h"

#include "common/base/clock.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* Measurements are taken about once a second. A much longer span means that the generator itself
 * stood still, and says nothing about a server. */
#define NOTABLE_SILENCE (900 * MILLISECOND)
#define LONGEST_SOUND_SPAN (1500 * MILLISECOND)

Measurements *measurements_create(const Plan *plan)
{
    Measurements *measurements = allocate(1, sizeof *measurements);
    measurements->samples = allocate(sample_count(plan), sizeof(BotSample));
    return measurements;
}

void measurements_destroy(Measurements *measurements)
{
    free(measurements->samples);
    free(measurements);
}

Results *results_create(const Plan *plan)
{
    Results *results = allocate(1, sizeof *results);
    results->plan = plan;
    secure_random(&results->id, sizeof results->id);
    results->started_at = clock_calendar();
    results->targets = allocate(plan->target_count, sizeof(Subtotal));
    results->groups = allocate(plan->group_count, sizeof(Subtotal));
    results->past_stages = json_array();
    results->search.most = (uint32_t)plan->bots;
    results_begin_stage(results, plan->stages[0]);
    return results;
}

void results_destroy(Results *results)
{
    json_decref(results->past_stages);
    free(results->targets);
    free(results->groups);
    free(results);
}

static bool is_warmup(const Results *results, LoadPhase phase)
{
    return json_array_size(results->past_stages) == 0 && phase < PHASE_HOLD;
}

static void record_in_period(Period *period, LoadPhase phase, bool is_measured, const Tally *tally)
{
    tally_merge(&period->whole, tally);
    Tally *measured = &period->measured;
    if (is_measured) {
        tally_merge(measured, tally);
    } else if (phase == PHASE_LEAVE && measured->counts.sums[SUM_SPAN_US] > 0) {
        /* These waits began before the end, and the worst of a run may be among them. */
        histogram_merge(&measured->times[TIME_LATENCY], &tally->times[TIME_LATENCY]);
        histogram_merge(&measured->times[TIME_GAP], &tally->times[TIME_GAP]);
    }
}

/* The run's measured part has the ramps between stages too: a rush of players is often what is
 * being tested. */
static void record_in(const Results *results, Subtotal *subtotal, LoadPhase phase,
                      const Tally *tally)
{
    record_in_period(&subtotal->run, phase, phase < PHASE_LEAVE && !is_warmup(results, phase),
                     tally);
    record_in_period(&subtotal->stage, phase, phase == PHASE_HOLD, tally);
}

bool results_polls_target(const Results *results, uint32_t polled, uint32_t target)
{
    const char *key = results->servers[target].key;
    return *key && strcmp(key, results->polled[polled].key) == 0;
}

static bool is_calling(const BotSample *sample)
{
    return sample->tally.counts.sums[SUM_BOT_US] + sample->tally.counts.sums[SUM_DATAGRAMS_UP] > 0;
}

static void note_silence(Results *results, uint32_t target, Micros span, BotSample *samples)
{
    const Plan *plan = results->plan;
    uint64_t calling = 0, heard = 0;
    for (uint32_t i = target; i < sample_count(plan); i += plan->target_count) {
        const uint64_t *sums = samples[i].tally.counts.sums;
        calling += is_calling(&samples[i]);
        heard += sums[SUM_DATAGRAMS_DOWN] + sums[SUM_SNAPSHOTS];
    }
    Micros *silence = &results->silence[target];
    if (heard > 0)
        *silence = 0;
    /* A server that has never answered is absent, which its refusals say. */
    if (heard > 0 || calling == 0 || span > LONGEST_SOUND_SPAN || !*results->servers[target].key)
        return;
    *silence += span;
    for (uint32_t i = target; i < sample_count(plan); i += plan->target_count)
        if (*silence >= NOTABLE_SILENCE && is_calling(&samples[i]))
            samples[i].tally.counts.peaks[PEAK_SILENCE_US] = (uint64_t)*silence;
}

/* Records the sum of `count` samples that are `step` apart. `piece` holds what else belongs in it.
 */
static void record_samples(const Results *results, Subtotal *subtotal, LoadPhase phase, Micros span,
                           Tally *piece, const BotSample *samples, uint32_t count, uint32_t step)
{
    Headcount headcount = {0};
    piece->counts.sums[SUM_SPAN_US] = (uint64_t)span;
    for (uint32_t i = 0; i < count; i++) {
        tally_merge(piece, &samples[i * step].tally);
        headcount_add(&headcount, samples[i * step].headcount);
    }
    piece->counts.sums[SUM_SILENT_US] = piece->counts.peaks[PEAK_SILENCE_US] ? (uint64_t)span : 0;
    if (phase < PHASE_LEAVE)
        subtotal->headcount = headcount;
    record_in(results, subtotal, phase, piece);
}

static void record_servers_and_groups(Results *results, LoadPhase phase, Micros span,
                                      const Measurements *measurements)
{
    const Plan *plan = results->plan;
    Tally *piece = allocate(1, sizeof *piece);
    for (uint32_t target = 0; target < plan->target_count; target++) {
        for (uint32_t i = 0; i < plan->metrics_count; i++)
            if (results_polls_target(results, i, target))
                counters_merge(&piece->counts, &measurements->polled[i]);
        record_samples(results, &results->targets[target], phase, span, piece,
                       &measurements->samples[target], plan->group_count, plan->target_count);
        tally_clear(piece);
    }
    for (uint32_t group = 0; plan_has_groups(plan) && group < plan->group_count; group++) {
        record_samples(results, &results->groups[group], phase, span, piece,
                       &measurements->samples[group * plan->target_count], plan->target_count, 1);
        tally_clear(piece);
    }
    free(piece);
}

void results_record(Results *results, LoadPhase phase, Micros span, Measurements *measurements)
{
    const Plan *plan = results->plan;
    BotSample *samples = measurements->samples;
    for (uint32_t i = 0; i < sample_count(plan); i++)
        if (!*results->servers[i % plan->target_count].key)
            results->servers[i % plan->target_count] = samples[i].server;
    for (uint32_t target = 0; target < plan->target_count; target++)
        note_silence(results, target, span, samples);
    record_servers_and_groups(results, phase, span, measurements);

    Tally *piece = &measurements->generator;
    for (uint32_t i = 0; i < plan->metrics_count; i++)
        counters_merge(&piece->counts, &measurements->polled[i]);
    record_samples(results, &results->all, phase, span, piece, samples, sample_count(plan), 1);
    tally_merge(&results->second, piece);
    if (is_warmup(results, phase))
        tally_merge(&results->warmup, piece);
    results->elapsed += span;
    if (phase < PHASE_HOLD)
        results->hold_began = results->elapsed;

    tally_clear(piece);
    memset(measurements->polled, 0, sizeof measurements->polled);
    for (uint32_t i = 0; i < sample_count(plan); i++) {
        tally_clear(&samples[i].tally);
        samples[i].headcount = (Headcount){0};
    }
}

SeriesPoint results_end_second(Results *results, LoadPhase phase, Headcount headcount)
{
    SeriesPoint point = {results->elapsed, phase, headcount, digest_of(&results->second)};
    series_add(&results->series, &point);
    tally_clear(&results->second);
    return point;
}

void results_end_stage(Results *results, json_t *stage)
{
    json_array_append_new(results->past_stages, stage);
    results->in_stage = false;
}

static void clear_stage(Subtotal *subtotals, uint32_t count)
{
    for (Subtotal *subtotal = subtotals; subtotal < subtotals + count; subtotal++) {
        tally_clear(&subtotal->stage.whole);
        tally_clear(&subtotal->stage.measured);
    }
}

void results_begin_stage(Results *results, LoadStage stage)
{
    clear_stage(&results->all, 1);
    clear_stage(results->targets, results->plan->target_count);
    clear_stage(results->groups, results->plan->group_count);
    results->in_stage = true;
    results->stage = stage;
    results->hold_began = results->elapsed;
    results->stage_completed = false;
}

void results_cut_short(Results *results, LoadFault fault, const char *format, ...)
{
    if (results->ending.fault)
        return;
    results->ending.fault = fault;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(results->ending.cause.text, sizeof results->ending.cause.text, format, arguments);
    va_end(arguments);
}
