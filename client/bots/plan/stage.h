/* A stage is one level of load: the run ramps to a number of bots and then holds that number for
 * a time. Each --stage flag gives one. */
#pragma once

#include "common/base/base.h"

enum { MAX_BOTS = 20000, MAX_STAGES = 64, MAX_SECONDS = 14 * 24 * 3600, MAX_RAMP_SECONDS = 86400 };

typedef struct LoadStage {
    uint32_t bots;
    Micros ramp; /* 0 is as fast as a server admits players */
    Micros hold; /* NEVER holds until a signal */
} LoadStage;

/* Stands for the run's --ramp, in a stage that gives none of its own. */
#define STAGE_COMMON_RAMP INT64_C(-1)

/* Adds BOTS:SECONDS or BOTS:SECONDS:RAMP to a list that has room for MAX_STAGES. */
bool load_stages_add(LoadStage *stages, uint32_t *count, const char *text, Problem *problem);
