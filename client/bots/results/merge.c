#include "client/bots/results/merge.h"

#include "client/bots/results/merged_series.h"
#include "client/bots/results/reader.h"
#include "client/bots/results/report.h"
#include "client/bots/stats/field.h"
#include "client/bots/stats/figures.h"
#include "client/bots/stats/stored.h"
#include "client/bots/verdict/part.h"
#include "client/bots/verdict/warnings.h"
#include "common/base/calendar.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Less than this share of the longest measuring in common, and the load was never all there. */
#define LEAST_OVERLAP 0.8

typedef struct Merge {
    MergeInput inputs[MOST_REPORTS];
    size_t count;
    Period sum, one;
    bool is_damaged;
    json_t *report; /* the result */
} Merge;

/* What is added up of the inputs' parts, besides their tallies. */
typedef struct PartSum {
    PartShape shape;
    uint64_t failed;
    bool is_stage, saturated;
    PollMaxima whole, measured;
} PartSum;

static void add_tally(Tally *sum, PollMaxima *maxima, Tally *one, size_t poll_set)
{
    merge_prepare_counters(&sum->counts, maxima, &one->counts, poll_set);
    tally_merge(sum, one);
}

static void add_part(Merge *merge, PartSum *sum, const json_t *part, size_t poll_set)
{
    if (!part)
        return;
    merge->is_damaged = !stored_read(part, &merge->one) || merge->is_damaged;
    add_tally(&merge->sum.whole, &sum->whole, &merge->one.whole, poll_set);
    add_tally(&merge->sum.measured, &sum->measured, &merge->one.measured, poll_set);
    sum->shape.requested += stored_count(part, "bots.requested");
    sum->shape.joined += stored_count(part, "bots.joined");
    sum->shape.has_server = sum->shape.has_server || json_is_object(field(part, "server"));
    sum->failed += stored_count(part, "bots.failed");
    sum->is_stage = sum->is_stage || field(part, "bots.failed");
    sum->saturated = sum->saturated || field_is_true(part, "generator.saturated");
}

/* Gives the figures of the parts that have been added, and makes way for the next ones. */
static json_t *take_sum(Merge *merge, const PartSum *sum)
{
    json_t *json = figures_of_part(sum->shape, &merge->sum.whole, &merge->sum.measured);
    tally_clear(&merge->sum.whole);
    tally_clear(&merge->sum.measured);
    if (sum->is_stage)
        field_set_count(json, "bots.failed", sum->failed);
    /* One generator's lateness would be lost among the others' samples. */
    if (sum->shape.has_generator && sum->saturated)
        field_set(json, "generator.saturated", json_true());
    return json;
}

/* Of the whole run, or of one stage. */
static json_t *merge_all(Merge *merge, size_t stage)
{
    PartSum sum = {.shape.has_generator = true};
    for (const MergeInput *input = merge->inputs; input < merge->inputs + merge->count; input++)
        add_part(merge, &sum, part_find(input->report, (PartKey){{stage}}), input->poll_set);
    return take_sum(merge, &sum);
}

/* Of the servers or the groups that have one name. Whoever polled such a server saw the same. */
static json_t *merge_named(Merge *merge, size_t stage, PartKind kind, const char *name)
{
    PartSum sum = {0};
    for (const MergeInput *input = merge->inputs; input < merge->inputs + merge->count; input++) {
        PartKey key = {{stage}};
        for (size_t i = 0; i < part_count(input->report, kind); i++) {
            key.at[kind] = i + 1;
            if (field_is(field_item(input->report, part_lists[kind], i), part_name_fields[kind],
                         name))
                add_part(merge, &sum, part_find(input->report, key), 0);
        }
    }
    return take_sum(merge, &sum);
}

static void copy_fields(json_t *to, const json_t *from, const char *const *names)
{
    for (; *names; names++)
        if (field(from, *names))
            field_set(to, *names, json_deep_copy(field(from, *names)));
}

/* Each server or group of any input, with what describes it but no figures. */
static json_t *list_named_parts(const Merge *merge, PartKind kind)
{
    static const char *const names[] = {"address",    "transport", "name", "release",
                                        "public_key", "settings",  NULL};
    json_t *by_name = json_object();
    for (size_t i = 0; i < merge->count; i++) {
        const json_t *list = field(merge->inputs[i].report, part_lists[kind]);
        for (size_t k = 0; k < json_array_size(list); k++) {
            const json_t *part = json_array_get(list, k);
            const char *name = field_text(part, part_name_fields[kind]);
            /* A generator that could not reach a server has learnt nothing of it. */
            if (*field_text(json_object_get(by_name, name), "release"))
                continue;
            json_object_set_new(by_name, name, json_object());
            copy_fields(json_object_get(by_name, name), part, names);
        }
    }
    return by_name;
}

static void add_named_parts(Merge *merge, json_t *json, size_t stage)
{
    for (PartKind kind = PART_SERVER; kind < PART_KINDS; kind++) {
        json_t *by_name = list_named_parts(merge, kind);
        field_set(json, part_lists[kind], json_array());
        for (void *at = json_object_iter(by_name); at && (!stage || json_object_size(by_name) > 1);
             at = json_object_iter_next(by_name, at)) {
            json_t *part = json_incref(json_object_iter_value(at));
            json_object_update_new(part, merge_named(merge, stage, kind, json_object_iter_key(at)));
            field_append(json, part_lists[kind], part);
        }
        json_decref(by_name);
    }
}

static json_t *merge_stage(Merge *merge, size_t stage)
{
    json_t *json = merge_all(merge, stage);
    double began = 0;
    bool completed = true;
    for (size_t i = 0; i < merge->count; i++) {
        const MergeInput *input = &merge->inputs[i];
        const json_t *own = field_item(input->report, "stages", stage - 1);
        began =
            fmax(began, (double)input->offset_seconds + field_number(own, "hold_began_seconds"));
        completed = completed && (field_is_true(own, "completed") ||
                                  stage > part_count(input->report, PART_STAGE));
    }
    field_set_figure(json, "hold_began_seconds", began);
    field_set(json, "completed", json_boolean(completed));
    add_named_parts(merge, json, stage);
    return json;
}

static void add_figures(Merge *merge)
{
    json_t *report = merge->report;
    json_object_update_new(report, merge_all(merge, 0));
    PartSum warmup = {.shape.has_generator = true};
    size_t stages = 0;
    for (size_t i = 0; i < merge->count; i++) {
        add_part(merge, &warmup, field(merge->inputs[i].report, "warmup"),
                 merge->inputs[i].poll_set);
        stages = MAX(stages, field_length(merge->inputs[i].report, "stages"));
    }
    field_set(report, "warmup", take_sum(merge, &warmup));
    add_named_parts(merge, report, 0);
    field_set(report, "stages", json_array());
    for (size_t stage = 1; stage <= MIN(stages, MAX_STAGES); stage++)
        field_append(report, "stages", merge_stage(merge, stage));
    field_set(report, "series",
              merged_series(merge->inputs, merge->count, json_is_object(field(report, "server"))));
    report_add_server_release(report);
}

/* The first input's, with every input's threads and bots. */
static json_t *merge_settings(const Merge *merge)
{
    json_t *settings = json_deep_copy(field(merge->inputs[0].report, "settings"));
    for (size_t i = 1; i < merge->count; i++) {
        const json_t *own = field(merge->inputs[i].report, "settings");
        field_set_count(settings, "threads",
                        stored_count(settings, "threads") + stored_count(own, "threads"));
        if (!field_is(settings, "behavior", field_text(own, "behavior")))
            field_set_text(settings, "behavior", "mixed");
        for (size_t k = 0; k < field_length(settings, "stages"); k++) {
            json_t *stage = field_item(settings, "stages", k);
            field_set_count(stage, "bots",
                            stored_count(stage, "bots") +
                                stored_count(field_item(own, "stages", k), "bots"));
        }
    }
    return settings;
}

static json_t *generator_json(const json_t *report)
{
    static const char *const names[] = {"id",        "release", "started_at",
                                        "exit_code", "failure", NULL};
    json_t *json = json_object();
    copy_fields(json, report, names);
    field_set_count(json, "bots", stored_count(report, "bots.requested"));
    field_set(json, "failed", json_object());
    for (size_t i = 0; i < field_length(report, "checks"); i++) {
        const json_t *check = field_item(report, "checks", i);
        if (!field_is_true(check, "passed"))
            json_object_set_new(field(json, "failed"), field_text(check, "name"),
                                text_json(field_text(check, "failure")));
    }
    return json;
}

/* An input that is itself a merge brings its own list, whose last entry answers for its thresholds.
 */
static void add_generators(json_t *report, const json_t *input)
{
    for (size_t i = 0; i < field_length(input, "generators"); i++)
        field_append(report, "generators", json_deep_copy(field_item(input, "generators", i)));
    if (field_length(input, "generators") == 0)
        field_append(report, "generators", generator_json(input));
    json_t *last = field_item(report, "generators", field_length(report, "generators") - 1);
    for (size_t i = field_length(input, "thresholds"); i-- > 0;) {
        const char *failure = field_text(field_item(input, "thresholds", i), "failure");
        if (*failure)
            field_set_text(last, "failed.thresholds", failure);
    }
}

static bool check_distinct(const json_t *report, Problem *problem)
{
    for (size_t i = 0; i < field_length(report, "generators"); i++)
        for (size_t k = 0; k < i; k++)
            if (field_is(field_item(report, "generators", k), "id",
                         field_text(field_item(report, "generators", i), "id")))
                return problem_set(problem,
                                   "reports %zu and %zu are of the same run: give it once.", k + 1,
                                   i + 1);
    return true;
}

static bool has_polled(const json_t *report, const json_t *server)
{
    for (size_t i = 0; i < field_length(report, "metrics"); i++)
        if (field_is(field_item(report, "metrics", i), "public_key",
                     field_text(server, "public_key")))
            return true;
    return false;
}

/* How many of the servers that `report` polled were polled by `other` too. */
static size_t count_shared_polls(const json_t *report, const json_t *other)
{
    size_t count = 0;
    for (size_t i = 0; i < field_length(report, "metrics"); i++)
        count += has_polled(other, field_item(report, "metrics", i));
    return count;
}

static int by_poll_set(const void *a, const void *b)
{
    size_t first = ((const MergeInput *)a)->poll_set, second = ((const MergeInput *)b)->poll_set;
    return (first > second) - (first < second);
}

/* Lists each polled server once, and brings together the inputs that polled the same ones. */
static void add_metrics(Merge *merge)
{
    bool overlaps = false;
    for (size_t i = 0; i < merge->count; i++) {
        const json_t *input = merge->inputs[i].report;
        size_t count = field_length(input, "metrics"), set = 0;
        while (set < i && (field_length(merge->inputs[set].report, "metrics") != count ||
                           count_shared_polls(input, merge->inputs[set].report) != count))
            set++;
        merge->inputs[i].poll_set = set;
        overlaps = overlaps || (set == i && count_shared_polls(input, merge->report) > 0);
        for (size_t k = 0; k < count; k++)
            if (!has_polled(merge->report, field_item(input, "metrics", k)))
                field_append(merge->report, "metrics",
                             json_deep_copy(field_item(input, "metrics", k)));
    }
    qsort(merge->inputs, merge->count, sizeof merge->inputs[0], by_poll_set);
    if (overlaps)
        warning_add(merge->report, "Some generators polled only partly the same servers, which the "
                                   "whole run's server figures therefore count twice. Each "
                                   "server's own figures are right.");
}

static void add_ending(json_t *report, const json_t *input, size_t number)
{
    if (field_is_true(input, "interrupted"))
        field_set(report, "interrupted", json_true());
    if (!field_is_true(input, "cut_short") || field_is_true(report, "cut_short"))
        return;
    LoadVerdict ending = {.fault = fault_named(field_text(input, "ending.fault"))};
    /* The merge itself was used rightly. */
    if (ending.fault == FAULT_USAGE || ending.fault == FAULT_NONE)
        ending.fault = FAULT_SETUP;
    problem_set(&ending.cause, "in report %zu, %s", number, field_text(input, "ending.failure"));
    report_set_ending(report, &ending);
}

static void warn_unless_concurrent(const Merge *merge)
{
    double last_start = 0, first_end = INFINITY, longest = 0;
    for (const MergeInput *input = merge->inputs; input < merge->inputs + merge->count; input++) {
        double start =
            (double)input->offset_seconds + field_number(input->report, "warmup.duration_seconds");
        double length = field_number(input->report, "duration_seconds");
        last_start = fmax(last_start, start);
        first_end = fmin(first_end, start + length);
        longest = fmax(longest, length);
    }
    /* Each start is known only to the second. */
    if (first_end - last_start + 1 < LEAST_OVERLAP * longest)
        warning_add(merge->report,
                    "The generators all measured together for only %.0f of %.0f s, so the servers "
                    "did not have all these bots at once.",
                    fmax(first_end - last_start, 0), longest);
}

static bool check_mergeable(const char *path, const json_t *report, Problem *problem)
{
    int64_t started_at;
    if (!field(report, "histograms"))
        return problem_set(problem,
                           "%.300s has no histograms, so its percentiles cannot be merged: run it "
                           "again with bots of release 0.2.0 or later.",
                           path);
    if (field_is_true(report, "settings.find_capacity"))
        return problem_set(problem,
                           "%.300s is a search for the capacity, and only runs of a fixed load can "
                           "be merged.",
                           path);
    return moment_parse(field_text(report, "started_at"), &started_at) ||
           problem_set(problem, "%.300s is damaged: it does not say when it started.", path);
}

/* Places the inputs on one timeline, and begins the report. */
static void begin(Merge *merge, const json_t *reports)
{
    int64_t first = INT64_MAX;
    double elapsed = 0;
    merge->count = json_array_size(reports);
    for (size_t i = 0; i < merge->count; i++) {
        MergeInput *input = &merge->inputs[i];
        input->report = json_array_get(reports, i);
        moment_parse(field_text(input->report, "started_at"), &input->offset_seconds);
        first = MIN(first, input->offset_seconds);
    }
    for (MergeInput *input = merge->inputs; input < merge->inputs + merge->count; input++) {
        input->offset_seconds -= first;
        elapsed = fmax(elapsed, (double)input->offset_seconds +
                                    field_number(input->report, "elapsed_seconds"));
    }
    uint64_t id;
    secure_random(&id, sizeof id);
    merge->report = report_create(id, first, llround(fmin(elapsed, INT32_MAX) * SECOND));
    field_set(merge->report, "settings", merge_settings(merge));
    field_set(merge->report, "metrics", json_array());
}

static json_t *merge_reports(const json_t *reports, Problem *problem)
{
    Merge *merge = allocate(1, sizeof *merge);
    begin(merge, reports);
    json_t *report = merge->report;
    for (size_t i = 0; i < merge->count; i++) {
        MergeInput *input = &merge->inputs[i];
        add_generators(report, input->report);
        add_ending(report, input->report, i + 1);
    }
    add_metrics(merge);
    add_figures(merge);
    warn_unless_concurrent(merge);
    bool merged = check_distinct(report, problem) &&
                  (!merge->is_damaged ||
                   problem_set(problem, "a report is damaged: its histograms do not agree with its "
                                        "figures."));
    free(merge);
    if (!merged)
        json_decref(report);
    return merged ? report : NULL;
}

json_t *merge_files(const char *const *paths, size_t count, Problem *problem)
{
    json_t *reports = json_array();
    bool read = true;
    for (size_t i = 0; read && i < count; i++) {
        size_t checked = json_array_size(reports);
        read = reports_read(paths[i], reports, problem);
        for (; read && checked < json_array_size(reports); checked++)
            read = check_mergeable(paths[i], json_array_get(reports, checked), problem);
    }
    json_t *report = read ? merge_reports(reports, problem) : NULL;
    json_decref(reports);
    return report;
}
