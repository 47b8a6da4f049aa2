#include "client/bots/stats/verdict.h"

#include "client/bots/report/field.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

typedef struct Evidence {
    const Plan *plan;
    const json_t *figures;
    const Counts *counts;
} Evidence;

/* Each gives its fault and writes the cause, or gives FAULT_NONE. */
typedef Fault Check(const Evidence *evidence, Problem *cause);

static bool is_bounded(const Plan *plan, const char *name)
{
    for (uint32_t i = 0; i < plan->threshold_count; i++)
        if (strcmp(plan->thresholds[i].name, name) == 0)
            return true;
    return false;
}

static Fault tell_casualties(const Evidence *evidence, Fault fault, Problem *cause)
{
    bool refused = fault == FAULT_REFUSALS;
    const Casualties *casualties =
        refused ? &evidence->counts->refused : &evidence->counts->dropped;
    if (casualties->count == 0 ||
        is_bounded(evidence->plan, refused ? "bots.refused" : "bots.dropped"))
        return FAULT_NONE;
    problem_set(cause, "%" PRIu64 " of %.0f bots %s %s: %s", casualties->count,
                field_number(evidence->figures, "bots.requested"),
                refused ? "could not join" : "were dropped from",
                evidence->plan->targets[casualties->first_target].label, casualties->first_cause);
    return fault;
}

static Fault check_refusals(const Evidence *evidence, Problem *cause)
{
    return tell_casualties(evidence, FAULT_REFUSALS, cause);
}

static Fault check_drops(const Evidence *evidence, Problem *cause)
{
    return tell_casualties(evidence, FAULT_DROPS, cause);
}

/* Some bots never had their turn: a scout was turned away, or the run was stopped. */
static Fault check_start(const Evidence *evidence, Problem *cause)
{
    const Casualties *refused = &evidence->counts->refused;
    double requested = field_number(evidence->figures, "bots.requested");
    double joined = field_number(evidence->figures, "bots.joined");
    if (joined >= evidence->plan->target_count && joined + (double)refused->count >= requested)
        return FAULT_NONE;
    if (refused->count > 0) {
        problem_set(cause, "could not join %s: %s",
                    evidence->plan->targets[refused->first_target].label, refused->first_cause);
        return FAULT_REFUSALS;
    }
    problem_set(cause, "stopped when only %.0f of %.0f bots had joined.", joined, requested);
    return FAULT_INTERRUPTED;
}

static Fault check_thresholds(const Evidence *evidence, Problem *cause)
{
    for (uint32_t i = 0; i < evidence->plan->threshold_count; i++) {
        const Threshold *threshold = &evidence->plan->thresholds[i];
        if (threshold_holds(threshold, evidence->figures))
            continue;
        double value = field_number(evidence->figures, threshold->name);
        if (isnan(value))
            problem_set(cause, "the threshold %s failed: it had no samples.", threshold->text);
        else
            problem_set(cause, "the threshold %s failed: it was %.12g.", threshold->text, value);
        return FAULT_THRESHOLD;
    }
    return FAULT_NONE;
}

static Fault check_decoding(const Evidence *evidence, Problem *cause)
{
    uint64_t errors = evidence->counts->sums[SUM_DECODE_ERRORS];
    if (errors == 0)
        return FAULT_NONE;
    problem_set(cause,
                "%" PRIu64 " messages could not be decoded. Check that the server and the bots are "
                "the same release.",
                errors);
    return FAULT_DECODE_ERRORS;
}

static Fault check_generator(const Evidence *evidence, Problem *cause)
{
    if (!field_is_true(evidence->figures, "generator.saturated"))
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

static Fault check_silence(const Evidence *evidence, Problem *cause)
{
    if (!verdict_is_silence(evidence->figures))
        return FAULT_NONE;
    problem_set(cause, "the server stopped answering. See whether it is still running.");
    return FAULT_DROPS;
}

static Verdict first_fault(Check *const *checks, Evidence evidence)
{
    Verdict verdict = {0};
    for (; *checks && !verdict.fault; checks++)
        verdict.fault = (*checks)(&evidence, &verdict.cause);
    return verdict;
}

Verdict verdict_on_run(const Plan *plan, const json_t *figures, const Counts *counts)
{
    static Check *const checks[] = {check_start,    check_thresholds, check_refusals,
                                    check_decoding, check_drops,      NULL};
    return first_fault(checks, (Evidence){plan, figures, counts});
}

Verdict verdict_on_step(const Plan *plan, const json_t *figures, const Counts *counts)
{
    static Check *const checks[] = {check_silence,
                                    check_refusals,
                                    check_decoding,
                                    check_generator,
                                    check_drops,
                                    check_thresholds,
                                    NULL};
    return first_fault(checks, (Evidence){plan, figures, counts});
}

ExitCode fault_exit_code(Fault fault)
{
    if (fault == FAULT_NONE)
        return EXIT_OK;
    return fault == FAULT_THRESHOLD ? EXIT_THRESHOLD : EXIT_FAILED;
}

const char *fault_name(Fault fault)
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
