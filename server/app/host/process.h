/* Asks the system how much CPU time, memory and files this process uses. */
#pragma once

#include "common/base/base.h"

typedef struct ProcessUse {
    double cpu_seconds;
    uint64_t resident_bytes, open_files;
} ProcessUse;

ProcessUse process_use(void);
