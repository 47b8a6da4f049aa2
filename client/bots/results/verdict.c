#include "client/bots/results/verdict.h"

#include "client/bots/stats/field.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

typedef struct CheckInput {
    const Plan *plan;
    const json_t *figures;
    const Counters *counts;
} CheckInput;

/* Each gives its fault and writes the cause, or gives FAULT_NONE. */
typedef LoadFault Check(const CheckInput *input, Problem *cause);

static bool is_bounded(const Plan *plan, const char *name)
{
    for (uint32_t i = 0; i < plan->threshold_count; i++)
        if (strcmp(plan->thresholds[i].name, name) == 0)
            return true;
    return false;
}

static LoadFault check_failures(const CheckInput *input, LoadFault fault, Problem *cause)
{
    bool refused = fault == FAULT_REFUSALS;
    const Failures *failures = refused ? &input->counts->refused : &input->counts->dropped;
    if (failures->count == 0 || is_bounded(input->plan, refused ? "bots.refused" : "bots.dropped"))
        return FAULT_NONE;
    problem_set(cause, "%" PRIu64 " of %.0f bots %s %s: %s", failures->count,
                field_number(input->figures, "bots.requested"),
                refused ? "could not join" : "were dropped from",
                input->plan->targets[failures->first_target].label, failures->first_cause);
    return fault;
}

static LoadFault check_refusals(const CheckInput *input, Problem *cause)
{
    return check_failures(input, FAULT_REFUSALS, cause);
}

static LoadFault check_drops(const CheckInput *input, Problem *cause)
{
    return check_failures(input, FAULT_DROPS, cause);
}

/* Fails a run in which some bots never tried to join: a probe was refused, or the run was
 * stopped. */
static LoadFault check_start(const CheckInput *input, Problem *cause)
{
    const Failures *refused = &input->counts->refused;
    double requested = field_number(input->figures, "bots.requested");
    double joined = field_number(input->figures, "bots.joined");
    if (joined >= input->plan->target_count && joined + (double)refused->count >= requested)
        return FAULT_NONE;
    if (refused->count > 0) {
        problem_set(cause, "could not join %s: %s",
                    input->plan->targets[refused->first_target].label, refused->first_cause);
        return FAULT_REFUSALS;
    }
    problem_set(cause, "stopped when only %.0f of %.0f bots had joined.", joined, requested);
    return FAULT_INTERRUPTED;
}

static LoadFault check_thresholds(const CheckInput *input, Problem *cause)
{
    for (uint32_t i = 0; i < input->plan->threshold_count; i++) {
        const Threshold *threshold = &input->plan->thresholds[i];
        if (threshold_is_met(threshold, input->figures))
            continue;
        double value = field_number(input->figures, threshold->name);
        if (isnan(value))
            problem_set(cause, "the threshold %s failed: it had no samples.", threshold->text);
        else
            problem_set(cause, "the threshold %s failed: it was %.12g.", threshold->text, value);
        return FAULT_THRESHOLD;
    }
    return FAULT_NONE;
}

static LoadFault check_decoding(const CheckInput *input, Problem *cause)
{
    uint64_t errors = input->counts->sums[SUM_DECODE_ERRORS];
    if (errors == 0)
        return FAULT_NONE;
    problem_set(cause,
                "%" PRIu64 " messages could not be decoded. Check that the server and the bots are "
                "the same release.",
                errors);
    return FAULT_DECODE_ERRORS;
}

static LoadFault check_generator(const CheckInput *input, Problem *cause)
{
    if (!field_is_true(input->figures, "generator.saturated"))
        return FAULT_NONE;
    problem_set(cause, "the generator could not keep up, so the server may hold more.");
    return FAULT_GENERATOR;
}

bool verdict_is_silence(const json_t *figures)
{
    return field_number(figures, "duration_seconds") >= 1 &&
           field_number(figures, "snapshots.per_bot_second") == 0 &&
           !field_is_true(figures, "generator.saturated");
}

static LoadFault check_silence(const CheckInput *input, Problem *cause)
{
    if (!verdict_is_silence(input->figures))
        return FAULT_NONE;
    problem_set(cause, "the server stopped answering. See whether it is still running.");
    return FAULT_DROPS;
}

static LoadVerdict first_fault(Check *const *checks, CheckInput input)
{
    LoadVerdict verdict = {0};
    for (; *checks && !verdict.fault; checks++)
        verdict.fault = (*checks)(&input, &verdict.cause);
    return verdict;
}

LoadVerdict verdict_on_run(const Plan *plan, const json_t *figures, const Counters *counts)
{
    static Check *const checks[] = {check_start,    check_thresholds, check_refusals,
                                    check_decoding, check_drops,      NULL};
    return first_fault(checks, (CheckInput){plan, figures, counts});
}

LoadVerdict verdict_on_step(const Plan *plan, const json_t *figures, const Counters *counts)
{
    static Check *const checks[] = {check_silence,
                                    check_refusals,
                                    check_decoding,
                                    check_generator,
                                    check_drops,
                                    check_thresholds,
                                    NULL};
    return first_fault(checks, (CheckInput){plan, figures, counts});
}

ExitCode fault_exit_code(LoadFault fault)
{
    if (fault == FAULT_NONE)
        return EXIT_OK;
    return fault == FAULT_THRESHOLD ? EXIT_THRESHOLD : EXIT_FAILED;
}

const char *fault_name(LoadFault fault)
{
    static const char *const names[] = {
        [FAULT_NONE] = "none",
        [FAULT_THRESHOLD] = "threshold",
        [FAULT_REFUSALS] = "refusals",
        [FAULT_DROPS] = "drops",
        [FAULT_DECODE_ERRORS] = "decode_errors",
        [FAULT_GENERATOR] = "generator",
        [FAULT_INTERRUPTED] = "interrupted",
    };
    return names[fault];
}
