#include "client/bots/results/report.h"

#include "client/bots/ai/brain.h"
#include "client/bots/stats/field.h"
#include "client/bots/stats/figures.h"
#include "common/base/calendar.h"
#include "common/base/clock.h"
#include "common/base/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

json_t *report_create(uint64_t id, int64_t started_at, Micros elapsed)
{
    char id_text[24];
    snprintf(id_text, sizeof id_text, "%016" PRIx64, id);
    json_t *report =
        json_pack("{si ss sn ss ss}", "version", REPORT_VERSION, "release", ARCFIRE_VERSION,
                  "server_release", "id", id_text, "started_at", moment_format(started_at).text);
    field_set_figure(report, "elapsed_seconds", seconds_of(elapsed));
    json_object_update_new(report, json_pack("{sn sn sn sb sb sn s[] s[] s[] sn sn sn}",
                                             "exit_code", "fault", "failure", "interrupted", false,
                                             "cut_short", false, "ending", "warnings", "checks",
                                             "thresholds", "capacity", "baseline", "settings"));
    return report;
}

void report_set_ending(json_t *report, const LoadVerdict *ending)
{
    if (!ending->fault)
        return;
    field_set(report, "cut_short", json_true());
    field_set(report, "ending", json_object());
    field_set_text(report, "ending.fault", fault_name(ending->fault));
    field_set_text(report, "ending.failure", ending->cause.text);
}

void report_add_server_release(json_t *report)
{
    json_t *seen = json_object();
    char list[SENTENCE_SIZE] = "";
    for (size_t i = 0; i < field_length(report, "targets"); i++) {
        const char *release = field_text(field_item(report, "targets", i), "release");
        if (*release && !json_object_get(seen, release))
            text_append(list, sizeof list, ", ", release);
        json_object_set_new(seen, release, json_true());
    }
    json_decref(seen);
    field_set_text_or_null(report, "server_release", list);
}

static json_t *group_settings_json(const BotGroup *group)
{
    json_t *json = json_object();
    field_set_text(json, "behavior", behavior_names[group->behavior]);
    field_set_text(json, "skill", skill_names[group->skill]);
    field_set_figure(json, "stay_seconds", group->stay_ms / 1000.0);
    field_set_text(json, "transport", group_transport_names[group->transport]);
    field_set_figure(json, "lag_ms", group->conditions.lag_ms);
    field_set_figure(json, "jitter_ms", group->conditions.jitter_ms);
    field_set_figure(json, "loss_percent", group->conditions.loss_hundredths / 100.0);
    field_set_count(json, "rooms",
                    (uint64_t)(group->rooms ? group->rooms : *group->room && !group->party_size));
    field_set_count(json, "party_size", (uint64_t)group->party_size);
    field_set_text_or_null(json, "room_type", group->room_type);
    return json;
}

static json_t *settings_json(const Plan *plan)
{
    json_t *json = group_settings_json(&plan->groups[0]);
    if (plan->group_count > 1) {
        json_object_update_new(json, group_settings_json(&plan->defaults));
        field_set_text(json, "behavior", "mixed");
    }
    char seed[24];
    /* As text, since many readers of JSON keep only 53 bits of a number. */
    snprintf(seed, sizeof seed, "%" PRIu64, plan->seed);
    field_set_text(json, "seed", seed);
    field_set_count(json, "threads", (uint64_t)plan->threads);
    field_set_figure(json, "ramp_seconds", plan->ramp_ms / 1000.0);
    field_set_figure(json, "warmup_seconds", plan->warmup_ms / 1000.0);
    field_set_text_or_null(json, "scenario", plan->scenario_path);
    field_set(json, "find_capacity", json_boolean(plan->find_capacity));
    field_set(json, "stages", json_array());
    for (const LoadStage *stage = plan->stages; stage < plan->stages + plan->stage_count; stage++) {
        json_t *item = json_object();
        field_set_count(item, "bots", stage->bots);
        field_set_figure(item, "ramp_seconds", seconds_of(stage->ramp));
        field_set_figure(item, "hold_seconds",
                         stage->hold == NEVER ? (double)NAN : seconds_of(stage->hold));
        field_append(json, "stages", item);
    }
    return json;
}

/* Which span of a subtotal is wanted, and how many bots the run asked for in it. */
typedef struct Extent {
    bool is_stage;
    uint32_t bots;
} Extent;

static json_t *subtotal_json(const Subtotal *subtotal, Extent extent, PartShape shape)
{
    const Period *period = extent.is_stage ? &subtotal->stage : &subtotal->run;
    shape.joined =
        extent.is_stage ? subtotal->headcount.admitted : period->whole.counts.sums[SUM_FIRST_JOINS];
    json_t *json = figures_of_part(shape, &period->whole, &period->measured);
    if (extent.is_stage)
        field_set_count(json, "bots.failed", subtotal->headcount.failed);
    return json;
}

static json_t *target_json(const Results *results, uint32_t position, Extent extent)
{
    const Plan *plan = results->plan;
    const LoadTarget *target = &plan->targets[position];
    PartShape shape = {0};
    for (uint32_t i = 0; i < extent.bots; i++)
        shape.requested += plan->assignments[i].target == position;
    for (uint32_t i = 0; i < plan->metrics_count; i++)
        shape.has_server = shape.has_server || results_polls_target(results, i, position);
    bool is_websocket =
        target->link.kind == LINK_WEBSOCKET || target->endpoint.scheme == SCHEME_WEBSOCKET;
    json_t *json = json_object();
    field_set_text(json, "address", target->label);
    field_set_text(json, "transport", is_websocket ? "websocket" : "udp");
    field_set_text(json, "name", results->servers[position].name);
    field_set_text_or_null(json, "release", results->servers[position].release);
    field_set_text_or_null(json, "public_key", results->servers[position].key);
    json_object_update_new(json, subtotal_json(&results->targets[position], extent, shape));
    return json;
}

static json_t *group_json(const Results *results, uint32_t position, Extent extent)
{
    const Plan *plan = results->plan;
    PartShape shape = {0};
    for (uint32_t i = 0; i < extent.bots; i++)
        shape.requested += plan->assignments[i].group == position;
    json_t *json = json_object();
    field_set_text(json, "name", plan->groups[position].name);
    field_set(json, "settings", group_settings_json(&plan->groups[position]));
    json_object_update_new(json, subtotal_json(&results->groups[position], extent, shape));
    return json;
}

static void add_servers_and_groups(json_t *json, const Results *results, Extent extent)
{
    const Plan *plan = results->plan;
    uint32_t fewest = extent.is_stage ? 2 : 1;
    field_set(json, "targets", json_array());
    field_set(json, "groups", json_array());
    for (uint32_t i = 0; plan->target_count >= fewest && i < plan->target_count; i++)
        field_append(json, "targets", target_json(results, i, extent));
    for (uint32_t i = 0;
         plan_has_groups(plan) && plan->group_count >= fewest && i < plan->group_count; i++)
        field_append(json, "groups", group_json(results, i, extent));
}

static PartShape shape_of_all(const Plan *plan, uint32_t requested, const Tally *tally)
{
    return (PartShape){requested, tally->counts.sums[SUM_FIRST_JOINS], true,
                       plan->metrics_count > 0};
}

json_t *report_of_stage(const Results *results)
{
    const Subtotal *all = &results->all;
    Extent extent = {true, results->stage.bots};
    json_t *json =
        subtotal_json(all, extent, shape_of_all(results->plan, extent.bots, &all->stage.whole));
    field_set_figure(json, "hold_began_seconds", seconds_of(results->hold_began));
    field_set(json, "completed", json_boolean(results->stage_completed));
    add_servers_and_groups(json, results, extent);
    return json;
}

json_t *report_of_point(const Plan *plan, const SeriesPoint *point)
{
    return figures_of_point(point->at, phase_name(point->phase), point->headcount, &point->digest,
                            plan->metrics_count > 0);
}

static json_t *metrics_json(const Results *results)
{
    const Plan *plan = results->plan;
    json_t *list = json_array();
    for (uint32_t i = 0; i < plan->metrics_count; i++) {
        char address[ENDPOINT_TEXT_SIZE];
        endpoint_format_authority(&plan->metrics[i], address);
        bool has_bots = false;
        for (uint32_t target = 0; target < plan->target_count; target++)
            has_bots = has_bots || results_polls_target(results, i, target);
        json_t *json = json_object();
        field_set_text(json, "address", address);
        field_set_text(json, "public_key", results->polled[i].key);
        field_set_text(json, "preset", results->polled[i].preset);
        field_set(json, "has_bots", json_boolean(has_bots));
        json_array_append_new(list, json);
    }
    return list;
}

/* What keeps the answer from being higher: the last try of the smallest count that failed. */
static json_t *capacity_json(const Results *results)
{
    const Search *search = &results->search;
    json_t *json = json_object();
    field_set_count(json, "bots", search->held);
    field_set(json, "failed_at", search->failed ? json_integer(search->failed) : json_null());
    field_set_text(json, "fault", fault_name(results->ending.fault));
    field_set_text_or_null(json, "failure", results->ending.cause.text);
    for (size_t i = 0; !results->ending.fault && i < json_array_size(results->past_stages); i++) {
        const json_t *step = json_array_get(results->past_stages, i);
        if (field_number(step, "bots.requested") == search->failed) {
            field_set_text(json, "fault", field_text(step, "fault"));
            field_set_text_or_null(json, "failure", field_text(step, "failure"));
        }
    }
    return json;
}

static json_t *stages_json(const Results *results)
{
    json_t *stages = json_copy(results->past_stages);
    if (results->in_stage)
        json_array_append_new(stages, report_of_stage(results));
    return stages;
}

json_t *report_so_far(const Results *results)
{
    const Plan *plan = results->plan;
    json_t *report = report_create(results->id, results->started_at, results->elapsed);
    field_set(report, "interrupted", json_boolean(results->interrupted));
    report_set_ending(report, &results->ending);
    field_set(report, "settings", settings_json(plan));

    json_t *stages = stages_json(results);
    uint32_t requested = 0;
    bool any_saturated = false;
    for (size_t i = 0; i < json_array_size(stages); i++) {
        const json_t *stage = json_array_get(stages, i);
        requested = MAX(requested, (uint32_t)field_number(stage, "bots.requested"));
        any_saturated = any_saturated || field_is_true(stage, "generator.saturated");
    }
    /* A search passes through overload on purpose, so its times are those of its answer. */
    bool has_searched = plan->find_capacity && json_array_size(results->past_stages) > 0;
    const Period *run = &results->all.run;
    json_object_update_new(report,
                           figures_of_part(shape_of_all(plan, requested, &run->whole), &run->whole,
                                           has_searched ? &results->answer : &run->measured));
    if (has_searched || (plan->find_capacity && results->interrupted)) {
        field_set(report, "capacity", capacity_json(results));
        field_set(report, "generator.saturated",
                  json_boolean(field_is(report, "capacity.fault", fault_name(FAULT_GENERATOR))));
    } else if (any_saturated) {
        field_set(report, "generator.saturated", json_true());
    }

    const Tally *warmup = &results->warmup;
    field_set(report, "metrics", metrics_json(results));
    field_set(report, "warmup",
              figures_of_part(shape_of_all(plan, plan->stages[0].bots, warmup), warmup, warmup));
    add_servers_and_groups(report, results, (Extent){false, requested});
    field_set(report, "stages", stages);
    report_add_server_release(report);
    return report;
}

json_t *report_of_run(const Results *results)
{
    json_t *report = report_so_far(results);
    field_set(report, "series", json_array());
    for (uint32_t i = 0; i < results->series.count; i++)
        field_append(report, "series", report_of_point(results->plan, &results->series.points[i]));
    return report;
}

json_t *report_of_nothing(LoadVerdict why)
{
    Plan *plan = allocate(1, sizeof *plan);
    Results *results = results_create(plan);
    results->ending = why;
    results->in_stage = false;
    json_t *report = report_of_run(results);
    results_destroy(results);
    free(plan);
    return report;
}
