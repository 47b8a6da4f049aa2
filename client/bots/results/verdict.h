/* Decides whether a run, or one step of a capacity search, passed. If several things went wrong,
 * the verdict names the most important, and that one chooses the exit code. */
#pragma once

#include "client/bots/plan/plan.h"
#include "client/bots/stats/tally.h"

typedef enum LoadFault {
    FAULT_NONE,
    FAULT_THRESHOLD,
    FAULT_REFUSALS,
    FAULT_DROPS,
    FAULT_DECODE_ERRORS,
    FAULT_GENERATOR,
    FAULT_INTERRUPTED,
} LoadFault;

typedef struct LoadVerdict {
    LoadFault fault;
    Problem cause;
} LoadVerdict;

/* A failed threshold comes first, unless nobody got in. Refusals and drops are faults, unless a
 * threshold on bots.refused or bots.dropped says how many are acceptable. */
LoadVerdict verdict_on_run(const Plan *plan, const json_t *figures, const Counters *counts);

/* For one count in a search. Here a saturated generator is a fault as well, since such a step shows
 * neither that the server holds nor that it does not. */
LoadVerdict verdict_on_step(const Plan *plan, const json_t *figures, const Counters *counts);

/* Whether no bot had a snapshot in a hold of a second or more, through no fault of its own. */
bool verdict_is_silence(const json_t *figures);

ExitCode fault_exit_code(LoadFault fault);

/* As reports name it. */
const char *fault_name(LoadFault fault);
