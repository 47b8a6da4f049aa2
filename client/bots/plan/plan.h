/* A plan is everything that a run was asked to do: its servers, groups, stages, thresholds and
 * reports. It is read from the command line and the scenario file, is checked before any bot
 * starts, and is constant during the run. */
#pragma once

#include "client/bots/plan/group.h"
#include "client/bots/plan/stage.h"
#include "client/bots/plan/threshold.h"
#include "common/net/link_desc.h"

enum { MAX_THREADS = 64, MAX_NAMES = 32 };

typedef enum ReportFormat {
    REPORT_JSON,
    REPORT_HTML,
    REPORT_JUNIT,
    REPORT_MARKDOWN,
    REPORT_FORMATS,
} ReportFormat;

typedef struct LoadTarget {
    Endpoint endpoint;
    char label[ENDPOINT_TEXT_SIZE];

    /* After targets_resolve. */
    ClientLinkDesc link;
    size_t address_count;
} LoadTarget;

typedef struct Plan {
    /* Straight from the options. */
    int32_t bots; /* in the end, the most that the run can need */
    int32_t duration_ms, ramp_ms, warmup_ms, abort_delay_ms;
    int32_t threads;
    int32_t find_capacity, merge, commentary, quiet, no_summary;
    uint64_t seed;
    BotGroup defaults; /* the only group, unless a scenario has others */
    char scenario_path[TYPED_SIZE], baseline_path[TYPED_SIZE];
    char report_paths[REPORT_FORMATS][TYPED_SIZE];
    struct {
        char repeated[TYPED_SIZE]; /* the last of any flag that may be repeated */
        char metrics[TYPED_SIZE], key[TYPED_SIZE], names[TYPED_SIZE];
    } typed;

    /* Worked out by plan_complete. A plan to merge reports has only thresholds. */
    LoadTarget targets[MAX_TARGETS];
    Endpoint metrics[MAX_TARGETS];
    BotGroup groups[MAX_GROUPS];
    LoadStage stages[MAX_STAGES]; /* a search for the capacity has only its first here */
    char names[MAX_NAMES][NAME_SIZE];
    uint32_t target_count, metrics_count, group_count, stage_count, name_count;
    Thresholds thresholds;
    BotAssignment assignments[MAX_BOTS];
    uint32_t probes; /* the first so many bots try every server and every group */
    bool has_key;
    uint8_t server_key[KEY_BYTES];
} Plan;

/* Whether its groups are a scenario's, and so have names. */
bool plan_has_groups(const Plan *plan);

/* `index` counts from 0. */
void plan_bot_name(const Plan *plan, uint32_t index, char name[SENTENCE_SIZE]);

/* The stream for progress and the summary: standard output, unless a report is being written
 * there. */
FILE *plan_console(const Plan *plan);
