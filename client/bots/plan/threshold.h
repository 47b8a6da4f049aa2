/* A threshold is a pass-or-fail bound on one figure of the report. Its name is the figure's path in
 * the JSON, so anything that is reported can be bounded. This file reads how one is written:
 *
 *   latency_ms.p99.9<100                     any percentile
 *   latency_ms.p99{stage:2,group:mobile}<250 on one part of the run; * is each in turn
 *   bots.refused<1%                          a count as a share
 *   change.latency_ms.mean<10%               against the baseline */
#pragma once

#include "common/base/base.h"

enum { THRESHOLD_SIZE = 200, MAX_THRESHOLDS = 64 };

#define EVERY_PART "*"

typedef enum PartKind { PART_STAGE, PART_SERVER, PART_GROUP, PART_KINDS } PartKind;

/* As thresholds name them. */
extern const char *const part_kind_names[PART_KINDS];

typedef struct Threshold {
    char text[THRESHOLD_SIZE];
    char name[THRESHOLD_SIZE];
    char parts[PART_KINDS][THRESHOLD_SIZE]; /* each is empty for the whole run */
    double percentile;                      /* that the name ends in, or 0 */
    bool is_change, is_percent;
    bool aborts;              /* the run ends as soon as it fails */
    bool below, equal, above; /* where the figure may be */
    double bound;
} Threshold;

typedef struct Thresholds {
    Threshold items[MAX_THRESHOLDS];
    uint32_t count;
} Thresholds;

bool threshold_parse(const char *text, Threshold *threshold, Problem *problem);

/* With a `group`, it bounds that group's figure. */
bool thresholds_add(Thresholds *thresholds, const char *text, const char *group, bool aborts,
                    Problem *problem);

/* Whether its name is `section`, or that of a figure within it. */
bool threshold_is_on(const Threshold *threshold, const char *section);

/* In a search, whether it bounds the answer. The others bound each count that is tried. */
bool threshold_is_on_answer(const Threshold *threshold);

/* NAN meets no bound, so that a silent server cannot pass as a fast one. */
bool threshold_admits(const Threshold *threshold, double value);
