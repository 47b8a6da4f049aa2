#include "client/bots/verdict/baseline.h"

#include "client/bots/stats/field.h"
#include "client/bots/stats/figures.h"
#include "client/bots/verdict/reading.h"
#include "client/bots/verdict/warnings.h"
#include "common/base/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Runs whose lengths differ by more than this share meet different waves. */
#define LENGTH_TOLERANCE 0.25

enum { BOTS_FOR_A_STEADY_MEAN = 100, FIVE_FRAMES_MS = 85 };

void baseline_complete(json_t *baseline)
{
    if (json_is_object(field(baseline, "server")) && !field(baseline, "server.relative_cpu"))
        field_set_figure(baseline, "server.relative_cpu",
                         field_number(baseline, "server.cpu_us_per_bot_second") /
                             field_number(baseline, "generator.cpu_us_per_bot_second"));
}

/* Each bot's latency depends on where its frames fall between the server's ticks, by up to a frame.
 * It takes many bots to even that out. */
static const char *threshold_on_latency(const json_t *baseline)
{
    if (!(field_number(baseline, "latency_ms.count") > 0))
        return NULL;
    bool is_coarse = field_number(baseline, "bots.joined") < BOTS_FOR_A_STEADY_MEAN &&
                     field_number(baseline, "latency_ms.mean") < FIVE_FRAMES_MS;
    return is_coarse ? "change.latency_ms.mean<17" : "change.latency_ms.mean<20%";
}

/* The bots' own CPU shows how fast the machine was, but only if they are the same bots. */
static const char *threshold_on_cpu(const json_t *baseline, const json_t *report)
{
    if (!json_is_object(field(report, "server")) || !json_is_object(field(baseline, "server")))
        return NULL;
    return field_is(baseline, "release", field_text(report, "release"))
               ? "change.server.relative_cpu<15%"
               : "change.server.cpu_us_per_bot_second<20%";
}

bool baseline_add_thresholds(const json_t *baseline, const json_t *report, Thresholds *thresholds,
                             Problem *problem)
{
    for (uint32_t i = 0; i < thresholds->count; i++)
        if (thresholds->items[i].is_change)
            return true;
    if (field_is_true(report, "settings.find_capacity"))
        return thresholds_add(thresholds, "change.capacity.bots>-15%", NULL, false, problem);
    const char *const texts[] = {
        threshold_on_latency(baseline),
        "change.snapshots.per_bot_second>-10%",
        threshold_on_cpu(baseline, report),
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (texts[i] && !thresholds_add(thresholds, texts[i], NULL, false, problem))
            return false;
    return true;
}

static json_t *change_json(double before, double value)
{
    json_t *json = json_object();
    field_set_figure(json, "before", before);
    field_set_figure(json, "change", value - before);
    field_set_figure(json, "percent", percent_change(before, value));
    return json;
}

/* `names` has a field for each figure, and is nested as deeply as they are. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static json_t *changes_json(json_t *names, const json_t *before, const json_t *now)
{
    json_t *changes = json_object();
    for (void *at = json_object_iter(names); at; at = json_object_iter_next(names, at)) {
        const char *name = json_object_iter_key(at);
        const json_t *old = json_object_get(before, name), *new = json_object_get(now, name);
        json_t *inner = json_object_iter_value(at);
        if (json_is_object(inner) && json_is_object(old) && json_is_object(new))
            json_object_set_new(changes, name, changes_json(inner, old, new));
        else if (json_is_number(old) && json_is_number(new))
            json_object_set_new(changes, name,
                                change_json(json_number_value(old), json_number_value(new)));
    }
    return changes;
}

typedef struct Comparison {
    const json_t *baseline, *report;
    Problem differences; /* with semicolons between them */
} Comparison;

static void note(Comparison *comparison, const char *difference)
{
    text_append(comparison->differences.text, sizeof(Problem), "; ", difference);
}

/* A field that only one of the two releases reports is no difference. */
static void compare_field(Comparison *comparison, const char *what, const json_t *old,
                          const json_t *new)
{
    bool same_number = json_is_number(old) && json_is_number(new) &&
                       json_number_value(old) == json_number_value(new);
    if (!old || !new || same_number || json_equal(old, new))
        return;
    char *was = json_dumps(old, JSON_ENCODE_ANY | JSON_REAL_PRECISION(10));
    char *is = json_dumps(new, JSON_ENCODE_ANY | JSON_REAL_PRECISION(10));
    Problem difference;
    if (json_is_object(old) || json_is_array(old))
        problem_set(&difference, "%s differ", what);
    else
        problem_set(&difference, "%s was %.60s and is %.60s", what, was, is);
    note(comparison, difference.text);
    free(was);
    free(is);
}

static void compare_settings(Comparison *comparison)
{
    json_t *settings = field(comparison->report, "settings");
    for (void *at = json_object_iter(settings); at; at = json_object_iter_next(settings, at)) {
        const char *name = json_object_iter_key(at);
        /* Another seed, or a file in another place, gives the same load. */
        if (strcmp(name, "seed") != 0 && strcmp(name, "scenario") != 0)
            compare_field(comparison, name,
                          json_object_get(field(comparison->baseline, "settings"), name),
                          json_object_iter_value(at));
    }
}

static void compare_lists(Comparison *comparison, const char *list, const char *noun,
                          const char *path)
{
    size_t was = field_length(comparison->baseline, list),
           is = field_length(comparison->report, list);
    Problem what;
    if (was != is) {
        problem_set(&what, "the number of %ss was %zu and is %zu", noun, was, is);
        note(comparison, what.text);
    }
    for (size_t i = 0; was == is && i < is; i++) {
        problem_set(&what, "%s %zu's %s", noun, i + 1, path);
        compare_field(comparison, what.text, field(field_item(comparison->baseline, list, i), path),
                      field(field_item(comparison->report, list, i), path));
    }
}

static void compare_loads(Comparison *comparison)
{
    const json_t *baseline = comparison->baseline, *report = comparison->report;
    compare_lists(comparison, "targets", "server", "transport");
    compare_lists(comparison, "groups", "group", "settings");
    if (json_is_object(field(baseline, "server")) != json_is_object(field(report, "server")))
        note(comparison, "only one of them had --metrics");
    else if (field_length(baseline, "metrics") > 0 && field_length(report, "metrics") > 0)
        compare_lists(comparison, "metrics", "polled server", "preset");
    bool is_search = json_is_object(field(report, "capacity"));
    if (is_search != json_is_object(field(baseline, "capacity"))) {
        note(comparison, "only one of them is a search");
    } else if (!is_search) {
        compare_lists(comparison, "stages", "stage", "bots.requested");
        double was = field_number(baseline, "duration_seconds");
        double is = field_number(report, "duration_seconds");
        Problem lengths;
        problem_set(&lengths, "they were measured for %.1f s and %.1f s", was, is);
        if (fabs(is - was) > LENGTH_TOLERANCE * fmax(was, is))
            note(comparison, lengths.text);
    }
}

static Problem list_differences(const json_t *baseline, const json_t *report)
{
    Comparison comparison = {.baseline = baseline, .report = report};
    if (field_number(baseline, "exit_code") != EXIT_OK)
        note(&comparison, "the baseline did not pass");
    if (field_is_true(baseline, "generator.saturated"))
        note(&comparison, "the baseline's generator was saturated");
    if (field_is_true(report, "generator.saturated"))
        note(&comparison, "this run's generator was saturated");
    compare_field(&comparison, "the bots' release", field(baseline, "release"),
                  field(report, "release"));
    compare_loads(&comparison);
    compare_settings(&comparison);
    return comparison.differences;
}

void baseline_compare(const json_t *baseline, json_t *report)
{
    Problem differences = list_differences(baseline, report);
    if (*differences.text)
        warning_add(report, "This run and the baseline are not comparable: %s.", differences.text);
    json_t *json = json_object();
    field_set_text(json, "release", field_text(baseline, "release"));
    field_set_text_or_null(json, "server_release", field_text(baseline, "server_release"));
    field_set_text(json, "started_at", field_text(baseline, "started_at"));
    field_set(json, "comparable", json_boolean(!*differences.text));
    json_t *names = figures_blank((PartShape){.has_generator = true, .has_server = true});
    field_set_count(names, "capacity.bots", 0);
    field_set(json, "changes", changes_json(names, baseline, report));
    json_decref(names);
    field_set(report, "baseline", json);
}
