#include "client/bots/verdict/fault.h"

#include <string.h>

static const char *const names[FAULT_KINDS] = {
    [FAULT_NONE] = "none",
    [FAULT_THRESHOLD] = "threshold",
    [FAULT_REFUSALS] = "refusals",
    [FAULT_DROPS] = "drops",
    [FAULT_DECODE_ERRORS] = "decode_errors",
    [FAULT_GENERATOR] = "generator",
    [FAULT_INTERRUPTED] = "interrupted",
    [FAULT_SETUP] = "setup",
    [FAULT_USAGE] = "usage",
};

ExitCode fault_exit_code(LoadFault fault)
{
    switch (fault) {
    case FAULT_NONE:
        return EXIT_OK;
    case FAULT_THRESHOLD:
        return EXIT_THRESHOLD;
    case FAULT_USAGE:
        return EXIT_USAGE;
    default:
        return EXIT_FAILED;
    }
}

const char *fault_name(LoadFault fault)
{
    return names[fault];
}

LoadFault fault_named(const char *name)
{
    for (int fault = 0; fault < FAULT_KINDS; fault++)
        if (strcmp(names[fault], name) == 0)
            return (LoadFault)fault;
    return FAULT_SETUP;
}
