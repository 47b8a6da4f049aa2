/* Reads the value that a threshold bounds from one part of a report, and decides whether there is
 * sound data behind it. A threshold without sound data never passes. */
#pragma once

#include "client/bots/verdict/part.h"

/* What a report is judged by. */
typedef struct Criteria {
    const Thresholds *thresholds;
    const json_t *baseline; /* or NULL */
} Criteria;

typedef struct Reading {
    double value;       /* NAN if there is none */
    const json_t *json; /* the report's own field, if the value is simply that */
    Problem doubt;      /* why the value proves nothing; empty if it is sound */
    bool is_unfinished; /* the doubt is only that the run was cut short */
} Reading;

Reading reading_take(Criteria criteria, const Threshold *threshold, const json_t *report,
                     PartKey key);

/* Whether the plan itself leaves that part without samples: it has no bots, or only idle ones for a
 * latency, or no newcomers for a time to join. */
bool reading_is_impossible(const Threshold *threshold, const json_t *part);

/* Whether a count can be given as a share of something. */
bool reading_has_share(const Threshold *threshold);

/* How far `value` is from `before`, in percent of it. From 0 to anything else is infinite. */
double percent_change(double before, double value);

/* Why the servers' own figures in this part cannot be relied on. False if they can. */
bool doubt_server_figures(Criteria criteria, const json_t *report, const json_t *part,
                          Problem *doubt);
