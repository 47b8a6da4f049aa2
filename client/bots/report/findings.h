/* Words the conclusions that a reader of a report must not miss. Every form of the report shows
 * these same words, so they cannot disagree. */
#pragma once

#include "common/base/base.h"

#include <jansson.h>
#include <stdio.h>

/* "Passed", "Failed" or "Cut short". */
const char *finding_outcome(const json_t *report);

/* Each returns false if its finding does not apply. */
bool finding_capacity(const json_t *report, Problem *sentences);

typedef enum FindingKind {
    FINDING_RESULT,
    FINDING_WARNING,
    FINDING_ALARM, /* the figures are not to be trusted */
} FindingKind;

typedef struct Finding {
    FindingKind kind;
    const char *title, *text;
} Finding;

/* Shows each that applies, other than the cause of a failure. */
void findings_each(const json_t *report, void (*show)(FILE *out, const Finding *finding),
                   FILE *out);

/* What was tested: the server's name, or how many servers there were. */
Problem finding_subject(const json_t *report);

/* The servers' release, the load and the time, with " · " between them. */
Problem finding_circumstances(const json_t *report);
