#include "client/bots/verdict/checks.h"

#include "client/bots/stats/field.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MOST_MEDIAN_LAG_MS = 100 };

typedef struct CheckInput {
    Criteria criteria;
    const json_t *report;
    size_t stage;          /* of a search; 0 for the whole run */
    const json_t *figures; /* of that */
} CheckInput;

/* Each gives its fault and writes the cause, or gives FAULT_NONE. */
typedef LoadFault Check(const CheckInput *input, Problem *cause);

/* The report's names for the refusals, or for the drops. */
typedef struct FailureNames {
    LoadFault fault;
    const char *total, *reasons, *first, *verb;
} FailureNames;

static const FailureNames refusals = {FAULT_REFUSALS, "bots.refused", "refusals", "first_refusal",
                                      "could not join"};
static const FailureNames drops = {FAULT_DROPS, "bots.dropped", "drops", "first_drop",
                                   "were dropped from"};

/* Whether a threshold on either name is on that part, or on one that contains it. */
static bool is_bounded(const CheckInput *input, PartKey part, const char *name, const char *other)
{
    for (uint32_t i = 0; i < input->criteria.thresholds->count; i++) {
        const Threshold *threshold = &input->criteria.thresholds->items[i];
        if (threshold->is_change ||
            (strcmp(threshold->name, name) != 0 && strcmp(threshold->name, other) != 0))
            continue;
        PartKey key;
        for (size_t turn = 0; part_next(input->report, threshold, input->stage, &turn, &key);) {
            bool contains = true;
            for (int kind = 0; kind < PART_KINDS; kind++)
                contains = contains && (!key.at[kind] || key.at[kind] == part.at[kind]);
            if (contains)
                return true;
        }
    }
    return false;
}

/* How many of a figure's count fall in parts of one stage that a threshold bounds. */
static double bounded_in_stage(const CheckInput *input, size_t stage, const char *name,
                               const char *total)
{
    PartKey whole = {{stage}};
    if (is_bounded(input, whole, name, total))
        return field_number(part_find(input->report, whole), name);
    double most = 0;
    for (PartKind kind = PART_SERVER; kind < PART_KINDS; kind++) {
        double sum = 0;
        for (size_t i = 1; i <= part_count(input->report, kind); i++) {
            PartKey key = whole;
            key.at[kind] = i;
            if (is_bounded(input, key, name, total))
                sum += field_number(part_find(input->report, key), name);
        }
        most = fmax(most, sum);
    }
    return most;
}

static double count_unbounded(const CheckInput *input, const char *name, const char *total)
{
    double by_stage = 0;
    for (size_t i = 1; !input->stage && i <= field_length(input->report, "stages"); i++)
        by_stage += bounded_in_stage(input, i, name, total);
    return field_number(input->figures, name) -
           fmax(by_stage, bounded_in_stage(input, input->stage, name, total));
}

static LoadFault describe_failures(const CheckInput *input, const FailureNames *names,
                                   Problem *cause)
{
    double count = field_number(input->figures, names->total);
    problem_set(cause, "%.0f of %.0f bots %s %s", count,
                fmax(count, field_number(input->figures, "bots.requested")), names->verb,
                field_text(input->figures, names->first));
    return names->fault;
}

static LoadFault check_failures(const CheckInput *input, const FailureNames *names, Problem *cause)
{
    json_t *reasons = field(input->figures, names->reasons);
    for (void *at = json_object_iter(reasons); at; at = json_object_iter_next(reasons, at)) {
        char name[THRESHOLD_SIZE];
        snprintf(name, sizeof name, "%s.%s", names->reasons, json_object_iter_key(at));
        double all = field_number(input->figures, name);
        double unbounded = all > 0 ? count_unbounded(input, name, names->total) : 0;
        if (unbounded <= 0)
            continue;
        describe_failures(input, names, cause);
        size_t used = strlen(cause->text);
        if (unbounded < field_number(input->figures, names->total))
            snprintf(cause->text + used, sizeof cause->text - used,
                     " No threshold allows %.0f of them, whose reason was %s.", unbounded,
                     json_object_iter_key(at));
        return names->fault;
    }
    return FAULT_NONE;
}

static LoadFault check_refusals(const CheckInput *input, Problem *cause)
{
    return check_failures(input, &refusals, cause);
}

static LoadFault check_drops(const CheckInput *input, Problem *cause)
{
    return check_failures(input, &drops, cause);
}

static LoadFault check_completion(const CheckInput *input, Problem *cause)
{
    if (!field_is_true(input->report, "cut_short"))
        return FAULT_NONE;
    problem_set(cause, "%s", field_text(input->report, "ending.failure"));
    return fault_named(field_text(input->report, "ending.fault"));
}

static LoadFault check_silence(const CheckInput *input, Problem *cause)
{
    for (size_t i = 1; i <= part_count(input->report, PART_SERVER); i++) {
        PartKey key = {.at[PART_SERVER] = i};
        const json_t *server = part_find(input->report, key);
        double seconds = field_number(server, "silent_seconds");
        if (round(seconds) > MOST_SILENT_SECONDS && !is_bounded(input, key, "silent_seconds", "")) {
            problem_set(cause, "the server %s stopped answering, for %.0f s or more.",
                        field_text(server, "address"), seconds);
            return FAULT_DROPS;
        }
    }
    return FAULT_NONE;
}

/* A generator that is only late gets a warning. One that stood still did not apply its load. */
static LoadFault check_load_applied(const CheckInput *input, Problem *cause)
{
    for (uint32_t i = 0; i < input->criteria.thresholds->count; i++)
        if (threshold_is_on(&input->criteria.thresholds->items[i], "generator.lag_ms"))
            return FAULT_NONE;
    const json_t *lag = field(input->figures, "generator.lag_ms");
    bool was_mostly_absent =
        field_number(input->figures, "duration_seconds") > MOST_SILENT_SECONDS &&
        field_number(lag, "p50") > MOST_MEDIAN_LAG_MS;
    if (!was_mostly_absent && !(field_number(lag, "max") > MOST_SILENT_SECONDS * 1000))
        return FAULT_NONE;
    problem_set(cause,
                "the bots themselves stood still, for up to %.1f s at a time, so the planned load "
                "did not run.",
                field_number(lag, "max") / 1000);
    return FAULT_GENERATOR;
}

static LoadFault check_decoding(const CheckInput *input, Problem *cause)
{
    double errors = field_number(input->figures, "snapshots.decode_errors");
    if (!(errors > 0))
        return FAULT_NONE;
    problem_set(cause,
                "%.0f messages could not be decoded. Check that the server and the bots are the "
                "same release.",
                errors);
    return FAULT_DECODE_ERRORS;
}

static LoadFault check_capacity(const CheckInput *input, Problem *cause)
{
    const json_t *capacity = field(input->report, "capacity");
    if (field_number(capacity, "bots") != 0)
        return FAULT_NONE;
    problem_set(cause, "no count of bots held: %s", field_text(capacity, "failure"));
    return fault_named(field_text(capacity, "fault"));
}

/* The other checks of a merged report cover what else can fail a generator. */
static LoadFault check_generators(const CheckInput *input, Problem *cause)
{
    for (size_t i = 0; i < field_length(input->report, "generators"); i++) {
        const json_t *generator = field_item(input->report, "generators", i);
        const json_t *failed = field(generator, "failed");
        bool is_unexplained =
            field_number(generator, "exit_code") != EXIT_OK && json_object_size(failed) == 0;
        const char *own = field_text(failed, "thresholds");
        if (!*own && !is_unexplained && !field(failed, "reports_written") &&
            !field(failed, "load_applied"))
            continue;
        problem_set(cause, "generator %zu failed by itself: %s", i + 1,
                    *own ? own : field_text(generator, "failure"));
        return *own ? FAULT_THRESHOLD : FAULT_SETUP;
    }
    return FAULT_NONE;
}

/* In a merged report, a check fails only if it failed a generator too, since each had thresholds of
 * its own. That generator knows the cause best. */
static void defer_to_generators(const json_t *report, const char *name, LoadVerdict *verdict)
{
    for (size_t i = 0; i < field_length(report, "generators"); i++) {
        const char *cause = field_text(field(field_item(report, "generators", i), "failed"), name);
        if (*cause) {
            problem_set(&verdict->cause, "for generator %zu, %s", i + 1, cause);
            return;
        }
    }
    verdict->fault = FAULT_NONE;
}

json_t *check_json(const char *name, const LoadVerdict *verdict)
{
    json_t *json = json_object();
    field_set_text(json, "name", name);
    field_set(json, "passed", json_boolean(!verdict->fault));
    field_set_text(json, "fault", fault_name(verdict->fault));
    field_set_text_or_null(json, "failure", verdict->fault ? verdict->cause.text : "");
    return json;
}

json_t *checks_of_run(Criteria criteria, const json_t *report)
{
    bool is_search = field_is_true(report, "settings.find_capacity");
    bool is_merged = field_length(report, "generators") > 0;
    const struct {
        const char *name;
        Check *check;
        bool applies, defers;
    } checks[] = {
        {"completed", check_completion, true, false},
        {"load_applied", check_load_applied, !is_search && !is_merged, false},
        {"servers_answered", check_silence, true, is_merged},
        /* A search passes through overload on purpose. */
        {"bots_admitted", check_refusals, !is_search, is_merged},
        {"messages_decoded", check_decoding, !is_search, is_merged},
        {"bots_kept", check_drops, !is_search, is_merged},
        {"capacity_found", check_capacity, is_search, false},
        {"generators_passed", check_generators, is_merged, false},
    };
    CheckInput input = {criteria, report, .figures = report};
    json_t *list = json_array();
    for (size_t i = 0; i < COUNT_OF(checks); i++) {
        if (!checks[i].applies)
            continue;
        LoadVerdict verdict = {0};
        verdict.fault = checks[i].check(&input, &verdict.cause);
        if (checks[i].defers)
            defer_to_generators(report, checks[i].name, &verdict);
        json_array_append_new(list, check_json(checks[i].name, &verdict));
    }
    return list;
}

LoadVerdict check_silence_of_run(Criteria criteria, const json_t *report)
{
    LoadVerdict verdict = {0};
    verdict.fault =
        check_silence(&(CheckInput){criteria, report, .figures = report}, &verdict.cause);
    return verdict;
}

bool step_is_silent(const json_t *step)
{
    return field_number(step, "duration_seconds") >= 1 &&
           field_number(step, "snapshots.per_bot_second") == 0 &&
           !field_is_true(step, "generator.saturated");
}

static LoadFault check_step_silence(const CheckInput *input, Problem *cause)
{
    if (!step_is_silent(input->figures))
        return FAULT_NONE;
    problem_set(cause, STOPPED_ANSWERING);
    return FAULT_DROPS;
}

static LoadFault check_all_in(const CheckInput *input, Problem *cause)
{
    if (field_number(input->figures, "bots.failed") == 0)
        return FAULT_NONE;
    bool refused = field_number(input->figures, refusals.total) > 0;
    return describe_failures(input, refused ? &refusals : &drops, cause);
}

static LoadFault check_generator(const CheckInput *input, Problem *cause)
{
    if (!field_is_true(input->figures, "generator.saturated"))
        return FAULT_NONE;
    problem_set(cause, "the generator could not keep up, so the server may hold more.");
    return FAULT_GENERATOR;
}

LoadVerdict checks_of_step(Criteria criteria, const json_t *report, size_t stage)
{
    static Check *const checks[] = {check_step_silence, check_refusals, check_decoding,
                                    check_generator,    check_drops,    check_all_in};
    CheckInput input = {criteria, report, stage, part_find(report, (PartKey){{stage}})};
    LoadVerdict verdict = {0};
    for (size_t i = 0; i < COUNT_OF(checks) && !verdict.fault; i++)
        verdict.fault = checks[i](&input, &verdict.cause);
    return verdict;
}
