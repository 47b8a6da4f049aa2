/* Whether some figures pass, and if not, the one thing to tell a person. */
#pragma once

#include "client/bots/plan/plan.h"
#include "client/bots/stats/tally.h"

typedef enum Fault {
    FAULT_NONE,
    FAULT_THRESHOLD,
    FAULT_REFUSALS,
    FAULT_DROPS,
    FAULT_DECODE_ERRORS,
    FAULT_GENERATOR,
    FAULT_INTERRUPTED,
} Fault;

typedef struct Verdict {
    Fault fault;
    Problem cause;
} Verdict;

/* A failed threshold comes first, unless nobody got in. Refusals and drops are faults, unless a
 * threshold on bots.refused or bots.dropped says how many are acceptable. */
Verdict verdict_on_run(const Plan *plan, const json_t *figures, const Counts *counts);

/* For one count in a search. Here a saturated generator is a fault as well, since such a step shows
 * neither that the server holds nor that it does not. */
Verdict verdict_on_step(const Plan *plan, const json_t *figures, const Counts *counts);

/* Whether no bot had a snapshot in a hold of a second or more, through no fault of its own. */
bool verdict_is_silence(const json_t *figures);

ExitCode fault_exit_code(Fault fault);

/* As reports name it. */
const char *fault_name(Fault fault);
