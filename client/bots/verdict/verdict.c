#include "client/bots/verdict/verdict.h"

#include "client/bots/stats/field.h"
#include "client/bots/verdict/baseline.h"
#include "client/bots/verdict/checks.h"
#include "client/bots/verdict/warnings.h"
#include "common/base/clock.h"
#include "common/base/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define WRITE_CHECK "reports_written"

enum { MOST_CAUSES_NAMED = 4 };

static Problem describe_failure(const Threshold *threshold, const char *part,
                                const Reading *reading, bool is_exceeded)
{
    Problem why = reading->doubt, failure;
    if (is_exceeded && isinf(reading->value))
        problem_set(&why, "it was 0 in the baseline");
    else if (is_exceeded)
        problem_set(&why, threshold->is_change ? "it changed by %+.12g%s" : "it was %.12g%s",
                    reading->value, threshold->is_percent ? "%" : "");
    problem_set(&failure, "the threshold %s failed%s%s: %s.", threshold->text, *part ? " for " : "",
                part, why.text);
    return failure;
}

/* A value that is out of bounds fails whether or not it is sound, but the capacity of a search that
 * did not finish says nothing about the server. */
static bool is_exceeded(const Threshold *threshold, const Reading *reading)
{
    return !isnan(reading->value) && !threshold_admits(threshold, reading->value) &&
           !(reading->is_unfinished && threshold_is_on(threshold, "capacity"));
}

static json_t *threshold_json(const Threshold *threshold, const char *part, const Reading *reading)
{
    bool exceeded = is_exceeded(threshold, reading), passed = !exceeded && !*reading->doubt.text;
    json_t *json = json_object();
    field_set_text(json, "expression", threshold->text);
    if (*part)
        field_set_text(json, "part", part);
    if (reading->json)
        field_set(json, "value", json_deep_copy(reading->json));
    else
        field_set_figure(json, "value", reading->value);
    field_set(json, "passed", json_boolean(passed));
    if (passed)
        return json;
    if (!exceeded)
        field_set_text(json, "unsound", reading->doubt.text);
    if (exceeded || !reading->is_unfinished)
        field_set_text(json, "failure", describe_failure(threshold, part, reading, exceeded).text);
    return json;
}

static void add_threshold_row(json_t *list, Criteria criteria, const Threshold *threshold,
                              const json_t *report, PartKey key)
{
    Reading reading = reading_take(criteria, threshold, report, key);
    /* A count of a search is not known by its number. */
    if (field_is_true(report, "settings.find_capacity"))
        key.at[PART_STAGE] = 0;
    json_array_append_new(list, threshold_json(threshold, part_label(report, key).text, &reading));
}

/* A * passes over the parts that can have no samples, unless there is no other. */
static void add_threshold_rows(json_t *list, Criteria criteria, const Threshold *threshold,
                               const json_t *report, size_t stage)
{
    size_t before = json_array_size(list);
    PartKey key, passed_over = {0};
    for (size_t turn = 0; part_next(report, threshold, stage, &turn, &key);) {
        if (reading_is_impossible(threshold, part_find(report, key)) &&
            isnan(reading_take(criteria, threshold, report, key).value))
            passed_over = key;
        else
            add_threshold_row(list, criteria, threshold, report, key);
    }
    if (json_array_size(list) == before)
        add_threshold_row(list, criteria, threshold, report, passed_over);
}

/* With a `stage`, these are the thresholds of that count of a search. */
static json_t *thresholds_json(Criteria criteria, const json_t *report, size_t stage)
{
    bool is_search = field_is_true(report, "settings.find_capacity");
    json_t *list = json_array();
    for (uint32_t i = 0; i < criteria.thresholds->count; i++) {
        const Threshold *threshold = &criteria.thresholds->items[i];
        if (!is_search || threshold_is_on_answer(threshold) == (stage == 0))
            add_threshold_rows(list, criteria, threshold, report, stage);
    }
    return list;
}

/* A threshold that is out of bounds chooses the exit code, unless the program itself failed. One
 * that only lacks data does so if nothing else explains that. */
static LoadFault choose_fault(const json_t *report)
{
    LoadFault of_checks = FAULT_NONE;
    for (size_t i = field_length(report, "checks"); i-- > 0;) {
        LoadFault fault = fault_named(field_text(field_item(report, "checks", i), "fault"));
        if (fault && of_checks < FAULT_SETUP)
            of_checks = fault;
    }
    if (of_checks >= FAULT_SETUP || (of_checks && field_number(report, "bots.joined") == 0))
        return of_checks;
    for (size_t i = 0; i < field_length(report, "thresholds"); i++) {
        const json_t *threshold = field_item(report, "thresholds", i);
        if (!field_is_true(threshold, "passed") && (!of_checks || !field(threshold, "unsound")))
            return FAULT_THRESHOLD;
    }
    return of_checks;
}

/* The checks come first, since a dead server is the cause of its slow answers. */
static json_t *list_causes(const json_t *report)
{
    static const char *const lists[] = {"checks", "thresholds"};
    const char *ending = field_text(report, "ending.fault");
    bool never_started =
        field_is_true(report, "cut_short") && field_number(report, "bots.joined") == 0;
    json_t *causes = json_array();
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (size_t i = 0; i < field_length(report, lists[list]); i++) {
            const json_t *item = field_item(report, lists[list], i);
            /* What ended the run comes first, and is named once. */
            const char *fault = list == 0 ? field_text(item, "fault") : fault_name(FAULT_THRESHOLD);
            bool repeats =
                json_array_size(causes) > 0 && (never_started || strcmp(fault, ending) == 0);
            if (*field_text(item, "failure") && (!repeats || field_is(item, "name", WRITE_CHECK)))
                json_array_append(causes, field(item, "failure"));
        }
    }
    return causes;
}

static void add_outcome(json_t *report)
{
    LoadFault fault = choose_fault(report);
    json_t *causes = list_causes(report);
    size_t count = json_array_size(causes);
    char text[(MOST_CAUSES_NAMED + 1) * sizeof(Problem)] = "";
    for (size_t i = 0; i < count && i < MOST_CAUSES_NAMED; i++)
        text_append(text, sizeof text, " Also, ", json_string_value(json_array_get(causes, i)));
    size_t used = strlen(text);
    if (count > MOST_CAUSES_NAMED)
        snprintf(text + used, sizeof text - used, " There are %zu more failures.",
                 count - MOST_CAUSES_NAMED);
    json_decref(causes);
    field_set_count(report, "exit_code", fault_exit_code(fault));
    field_set_text(report, "fault", fault_name(fault));
    field_set_text_or_null(report, "failure", text);
}

void verdict_add(Criteria criteria, json_t *report)
{
    field_set(report, "checks", checks_of_run(criteria, report));
    field_set(report, "thresholds", thresholds_json(criteria, report, 0));
    warnings_add(criteria, report);
    if (criteria.baseline)
        baseline_compare(criteria.baseline, report);
    add_outcome(report);
}

void verdict_add_write_failure(json_t *report, const char *cause)
{
    LoadVerdict verdict = {.fault = FAULT_SETUP};
    problem_set(&verdict.cause, "%s", cause);
    field_append(report, "checks", check_json(WRITE_CHECK, &verdict));
    add_outcome(report);
}

LoadVerdict verdict_add_to_step(Criteria criteria, json_t *report)
{
    size_t stage = field_length(report, "stages");
    json_t *step = part_find(report, (PartKey){{stage}});
    field_set(step, "thresholds", thresholds_json(criteria, report, stage));
    LoadVerdict verdict = checks_of_step(criteria, report, stage);
    for (size_t i = 0; !verdict.fault && i < field_length(step, "thresholds"); i++) {
        const json_t *threshold = field_item(step, "thresholds", i);
        if (!field_is_true(threshold, "passed")) {
            verdict.fault = FAULT_THRESHOLD;
            problem_set(&verdict.cause, "%s", field_text(threshold, "failure"));
        }
    }
    field_set_text(step, "fault", fault_name(verdict.fault));
    field_set_text_or_null(step, "failure", verdict.fault ? verdict.cause.text : "");
    return verdict;
}

/* A count or a maximum only grows. So it is final once it is too high, and too low proves nothing
 * until its stage is over. */
static bool has_failed_for_good(const Threshold *threshold, const Reading *reading,
                                const json_t *report, PartKey key, Micros delay)
{
    if (isnan(reading->value) || threshold_admits(threshold, reading->value))
        return false;
    if (field_is_true(part_find(report, (PartKey){{key.at[PART_STAGE]}}), "completed"))
        return true;
    const json_t *part = part_find(report, key);
    bool only_grows = json_is_integer(field(part, threshold->name)) ||
                      strstr(threshold->name, ".max") || strstr(threshold->name, "_seconds");
    if (only_grows && !threshold->is_percent)
        return !threshold->above && reading->value >= threshold->bound;
    return field_number(part, "duration_seconds") >= seconds_of(delay);
}

LoadVerdict verdict_so_far(Criteria criteria, const json_t *report, Micros delay)
{
    for (uint32_t i = 0; i < criteria.thresholds->count; i++) {
        const Threshold *threshold = &criteria.thresholds->items[i];
        PartKey key;
        for (size_t turn = 0; threshold->aborts && part_next(report, threshold, 0, &turn, &key);) {
            Reading reading = reading_take(criteria, threshold, report, key);
            if (has_failed_for_good(threshold, &reading, report, key, delay))
                return (LoadVerdict){
                    FAULT_THRESHOLD,
                    describe_failure(threshold, part_label(report, key).text, &reading, true)};
        }
    }
    /* A dead server gives no samples for a threshold to fail on. */
    return check_silence_of_run(criteria, report);
}
