/* A plan is everything that a run was asked to do: its servers, stages, thresholds and reports.
 * It is read from the command line and checked before any bot starts, and is constant during the
 * run. */
#pragma once

#include "client/bots/plan/stage.h"
#include "client/bots/plan/threshold.h"
#include "common/net/conditions.h"
#include "common/net/link_desc.h"
#include "protocol/message.h"

enum {
    MAX_TARGETS = 32,
    MAX_THRESHOLDS = 32,
    MAX_THREADS = 64,
    MAX_NAMES = 32,
    /* A bot's name is a prefix, a hyphen and a number of up to five digits. */
    PREFIX_SIZE = NAME_SIZE - 6,
    TYPED_SIZE = 1024,
};

typedef struct LoadTarget {
    Endpoint endpoint;
    char label[ENDPOINT_TEXT_SIZE];

    /* After plan_resolve. */
    ClientLinkDesc link;
    size_t address_count;
} LoadTarget;

typedef struct Plan {
    /* Straight from the options. */
    int32_t bots; /* in the end, the most that the run can need */
    int32_t duration_ms, ramp_ms, warmup_ms, stay_ms;
    int32_t behavior; /* Behavior */
    int32_t skill;    /* Skill */
    int32_t threads;
    int32_t find_capacity, commentary, quiet;
    uint64_t seed;
    NetworkConditions conditions;
    char room[NAME_SIZE], password[PASSWORD_SIZE], prefix[PREFIX_SIZE];
    char json_path[TYPED_SIZE], html_path[TYPED_SIZE];
    struct {
        char stage[TYPED_SIZE], threshold[TYPED_SIZE], metrics[TYPED_SIZE], key[TYPED_SIZE];
        char names[TYPED_SIZE];
    } typed;

    /* Worked out by plan_complete. */
    LoadTarget targets[MAX_TARGETS]; /* bot n plays on target n modulo their count */
    LoadStage stages[MAX_STAGES];    /* a search for the capacity has only its first here */
    Threshold thresholds[MAX_THRESHOLDS];
    char names[MAX_NAMES][NAME_SIZE];
    uint32_t target_count, stage_count, threshold_count, name_count;
    bool has_key, has_metrics;
    uint8_t server_key[KEY_BYTES];
    Endpoint metrics;
} Plan;

enum { PLAN_GROUPS = 4 };

/* Zeroes the plan, and describes the options that fill it in. */
OptionsDesc plan_describe(Plan *plan, OptionGroup groups[PLAN_GROUPS]);

/* After the options have been read. False is bad usage. */
bool plan_complete(Plan *plan, const Options *options, Problem *problem);

/* Looks the servers' names up. Whether or not that works, plan_destroy must follow. */
bool plan_resolve(Plan *plan, Problem *problem);
void plan_destroy(Plan *plan);

/* `index` counts from 0. */
void plan_bot_name(const Plan *plan, uint32_t index, char name[SENTENCE_SIZE]);

/* The stream for progress and the summary: standard output, unless a report is being written
 * there. */
FILE *plan_console(const Plan *plan);
