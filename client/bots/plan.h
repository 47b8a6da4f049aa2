/* What a run of bots was asked to do, and the table of options that fills it in. */
#pragma once

#include "common/net/impairment.h"
#include "protocol/message.h"

/* A bot's name is a prefix, a hyphen and a number of up to five digits. */
enum { PLAN_MAX_BOTS = 20000, PREFIX_SIZE = NAME_SIZE - 6, REPORT_PATH_SIZE = 1024 };

typedef struct Plan {
    int32_t bots;
    int32_t duration_ms; /* 0 runs until a signal */
    int32_t behavior;    /* Behavior */
    int32_t stay_ms;
    char room[NAME_SIZE], password[PASSWORD_SIZE], prefix[PREFIX_SIZE];
    uint64_t seed;
    Impairment impairment;
    int32_t commentary;
    char json_path[REPORT_PATH_SIZE];
} Plan;

extern const Option plan_options[];
extern const size_t plan_option_count;
