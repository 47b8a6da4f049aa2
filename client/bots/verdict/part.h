/* Finds the parts of a report: a stage, a server or a group, or a server or a group within one
 * stage. Each has figures of the same shape as the whole run's. */
#pragma once

#include "client/bots/plan/threshold.h"

#include <jansson.h>

/* For each kind, a position from 1, or 0 for all of that kind together. All zeros is the run. */
typedef struct PartKey {
    size_t at[PART_KINDS];
} PartKey;

typedef struct PartLabel {
    char text[320];
} PartLabel;

/* The report's lists of each kind of part, and the field that names an item of the last two. */
extern const char *const part_lists[PART_KINDS], *const part_name_fields[PART_KINDS];

/* Stages count even if the run ended before them. */
size_t part_count(const json_t *report, PartKind kind);

/* Two addresses with one key, such as a server's UDP and WebSocket ones, are one server. */
size_t part_count_servers(const json_t *report);

/* NULL if the report has no such part. */
json_t *part_find(const json_t *report, PartKey key);

/* The position of the part with that name or number, or 0. A server's port may be left out. */
size_t part_position(const json_t *report, PartKind kind, const char *name);

/* The same part in another report. Servers are matched by address, or failing that by position. */
json_t *part_find_in_other(const json_t *other, const json_t *report, PartKey key);

/* As "stage 2, group mobile". It is empty for the whole run. */
PartLabel part_label(const json_t *report, PartKey key);

/* Steps through the parts that a threshold bounds: `turn` starts as 0. A
 * `stage` other than 0 takes the place of the threshold's own. */
bool part_next(const json_t *report, const Threshold *threshold, size_t stage, size_t *turn,
               PartKey *key);
