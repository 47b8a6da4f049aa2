/* This process, as the system sees it. */
#pragma once

#include "common/base/base.h"

typedef struct ProcessUse {
    double cpu_seconds;
    uint64_t resident_bytes, open_files;
} ProcessUse;

/* Makes the standard streams harmless, however they were left. Call it first of all. */
void process_tame_streams(void);

ProcessUse process_use(void);
