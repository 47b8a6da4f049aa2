/* The kinds of thing that fail a run, or one count of a search, and the exit code of each. */
#pragma once

#include "common/base/base.h"

typedef enum LoadFault {
    FAULT_NONE,
    FAULT_THRESHOLD,
    FAULT_REFUSALS,
    FAULT_DROPS, /* also a server that has stopped answering */
    FAULT_DECODE_ERRORS,
    FAULT_GENERATOR,
    FAULT_INTERRUPTED,
    FAULT_SETUP, /* the run could not start, or a report could not be written */
    FAULT_USAGE,
    FAULT_KINDS,
} LoadFault;

typedef struct LoadVerdict {
    LoadFault fault;
    Problem cause;
} LoadVerdict;

ExitCode fault_exit_code(LoadFault fault);

/* As reports name it. A name from a later release gives FAULT_SETUP, so that it still fails. */
const char *fault_name(LoadFault fault);
LoadFault fault_named(const char *name);
