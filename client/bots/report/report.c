#include "client/bots/report/report.h"

#include "client/bots/ai/brain.h"
#include "client/bots/results/capacity.h"
#include "client/bots/stats/field.h"
#include "client/bots/stats/figures.h"
#include "common/base/clock.h"

#include <inttypes.h>

enum { REPORT_VERSION = 1 };

static json_t *thresholds_json(const Plan *plan, const json_t *figures)
{
    json_t *list = json_array();
    for (uint32_t i = 0; i < plan->threshold_count; i++) {
        const Threshold *threshold = &plan->thresholds[i];
        json_t *json = json_object();
        field_set_text(json, "expression", threshold->text);
        field_set(json, "value", json_copy(field(figures, threshold->name)));
        field_set(json, "passed", json_boolean(threshold_is_met(threshold, figures)));
        json_array_append_new(list, json);
    }
    return list;
}

static void add_cause(json_t *json, const char *path, const LoadVerdict *verdict)
{
    if (verdict->fault)
        field_set_text(json, path, verdict->cause.text);
    else
        field_set(json, path, json_null());
}

static json_t *stage_json(const Plan *plan, const StageResult *stage)
{
    json_t *json =
        figures_of_run(plan->has_metrics, (BotCounts){stage->stage.bots, stage->admitted},
                       &stage->whole, &stage->measured);
    field_set_figure(json, "hold_began_seconds", seconds_of(stage->hold_began));
    if (plan->find_capacity) {
        field_set(json, "thresholds", thresholds_json(plan, json));
        field_set_text(json, "fault", fault_name(stage->verdict.fault));
        add_cause(json, "failure", &stage->verdict);
    }
    return json;
}

json_t *report_of_point(const Plan *plan, const SeriesPoint *point)
{
    const Headcount *headcount = &point->headcount;
    json_t *json = json_object();
    field_set_figure(json, "at_seconds", seconds_of(point->at));
    field_set_text(json, "phase", phase_name(point->phase));
    json_object_update_new(json, figures_of_run(plan->has_metrics,
                                                (BotCounts){headcount->wanted, headcount->admitted},
                                                &point->digest, &point->digest));
    field_set_count(json, "bots.playing", headcount->connected);
    json_object_del(json, "refusals");
    json_object_del(json, "drops");
    return json;
}

static json_t *settings_json(const Plan *plan)
{
    json_t *json = json_object();
    char seed[24];
    /* As text, since many readers of JSON keep only 53 bits of a number. */
    snprintf(seed, sizeof seed, "%" PRIu64, plan->seed);
    field_set_text(json, "behavior", behavior_names[plan->behavior]);
    field_set_text(json, "seed", seed);
    field_set_count(json, "threads", (uint64_t)plan->threads);
    field_set_figure(json, "ramp_seconds", plan->ramp_ms / 1000.0);
    field_set_figure(json, "warmup_seconds", plan->warmup_ms / 1000.0);
    field_set_figure(json, "lag_ms", plan->conditions.lag_ms);
    field_set_figure(json, "jitter_ms", plan->conditions.jitter_ms);
    field_set_figure(json, "loss_percent", plan->conditions.loss_hundredths / 100.0);
    return json;
}

static void add_heading(json_t *report, const Results *results)
{
    char started[32];
    struct tm parts;
    strftime(started, sizeof started, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&results->started_at, &parts));
    field_set_count(report, "version", REPORT_VERSION);
    field_set_text(report, "release", ARCFIRE_VERSION);
    field_set_text(report, "started_at", started);
    field_set_figure(report, "elapsed_seconds", seconds_of(results->elapsed));
    field_set(report, "interrupted", json_boolean(results->interrupted));
    field_set(report, "settings", settings_json(results->plan));
}

static uint64_t most_requested(const Results *results)
{
    uint32_t most = 0;
    for (uint32_t i = 0; i < results->stage_count; i++)
        most = MAX(most, results->stages[i].stage.bots);
    return most;
}

static BotCounts bot_counts_of(uint64_t requested, const Tally *tally)
{
    return (BotCounts){requested, tally->counts.sums[SUM_FIRST_JOINS]};
}

static json_t *targets_json(const Results *results)
{
    const Plan *plan = results->plan;
    json_t *list = json_array();
    for (uint32_t i = 0; i < plan->target_count; i++) {
        const Period *period = &results->targets[i];
        uint64_t share =
            (most_requested(results) - i + plan->target_count - 1) / plan->target_count;
        Digest whole = digest_of(&period->whole), measured = digest_of(&period->measured);
        json_t *json = json_object();
        field_set_text(json, "address", plan->targets[i].label);
        field_set_text(json, "transport",
                       plan->targets[i].link.kind == LINK_WEBSOCKET ? "websocket" : "udp");
        field_set_text(json, "name", period->whole.server_name);
        json_object_update_new(
            json, figures_of_bots(bot_counts_of(share, &period->whole), &whole, &measured));
        json_array_append_new(list, json);
    }
    return list;
}

static void add_parts(json_t *report, const Results *results)
{
    const Plan *plan = results->plan;
    Digest warmup = digest_of(&results->warmup);
    field_set(report, "warmup",
              figures_of_run(plan->has_metrics,
                             bot_counts_of(plan->stages[0].bots, &results->warmup), &warmup,
                             &warmup));
    field_set(report, "targets", targets_json(results));
    json_t *stages = json_array(), *series = json_array();
    for (uint32_t i = 0; i < results->stage_count; i++)
        json_array_append_new(stages, stage_json(plan, &results->stages[i]));
    for (uint32_t i = 0; i < results->series.count; i++)
        json_array_append_new(series, report_of_point(plan, &results->series.points[i]));
    field_set(report, "stages", stages);
    field_set(report, "series", series);
}

static json_t *capacity_json(const Results *results)
{
    const Search *search = &results->search;
    LoadVerdict limit = capacity_limit(results);
    json_t *json = json_object();
    field_set_count(json, "bots", search->held);
    field_set(json, "failed_at", search->failed ? json_integer(search->failed) : json_null());
    field_set_text(json, "fault", fault_name(limit.fault));
    add_cause(json, "failure", &limit);
    return json;
}

/* A search passes through overload on purpose, so its times are those of its answer. */
static Digest measured_of(const Results *results)
{
    if (!results->plan->find_capacity)
        return digest_of(&results->run.measured);
    const StageResult *best = results_find_stage(results, results->search.held);
    return (best ? best : &results->stages[results->stage_count - 1])->measured;
}

static bool is_saturated(const Results *results, const Digest *measured)
{
    if (results->plan->find_capacity)
        return capacity_limit(results).fault == FAULT_GENERATOR;
    bool saturated = digest_is_saturated(measured);
    for (uint32_t i = 0; i < results->stage_count; i++)
        saturated = saturated || digest_is_saturated(&results->stages[i].measured);
    return saturated;
}

static LoadVerdict verdict_on_search(const Results *results)
{
    LoadVerdict verdict = {0};
    if (results->search.held == 0) {
        LoadVerdict limit = capacity_limit(results);
        verdict.fault = limit.fault;
        problem_set(&verdict.cause, "no count of bots held: %s", limit.cause.text);
    }
    return verdict;
}

json_t *report_of_run(const Results *results)
{
    const Plan *plan = results->plan;
    Digest whole = digest_of(&results->run.whole), measured = measured_of(results);
    json_t *figures = figures_of_run(
        plan, bot_counts_of(most_requested(results), &results->run.whole), &whole, &measured);
    field_set(figures, "generator.saturated", json_boolean(is_saturated(results, &measured)));

    /* A search whose first bots could not join fails as any other run would. */
    bool searched = plan->find_capacity &&
                    (results->search.failed || results->search.held || results->interrupted);
    LoadVerdict verdict =
        searched ? verdict_on_search(results) : verdict_on_run(plan, figures, &whole.counts);

    json_t *report = json_object();
    add_heading(report, results);
    field_set_count(report, "exit_code", fault_exit_code(verdict.fault));
    field_set_text(report, "fault", fault_name(verdict.fault));
    add_cause(report, "failure", &verdict);
    field_set(report, "thresholds",
              plan->find_capacity ? json_array() : thresholds_json(plan, figures));
    field_set(report, "capacity", searched ? capacity_json(results) : json_null());
    json_object_update_new(report, figures);
    add_parts(report, results);
    return report;
}
