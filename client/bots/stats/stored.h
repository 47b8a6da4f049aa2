/* Stores the raw counters and histograms of one part of a run in its JSON, beside the figures, and
 * reads them back. They are what lets a threshold name any percentile, and reports be merged.
 *
 * What is read may come from outside, so any number that could not have been measured counts as 0.
 */
#pragma once

#include "client/bots/stats/digest.h"

#include <jansson.h>

/* The path of each kind of time among the figures, such as "latency_ms". */
extern const char *const time_names[TIME_KINDS];

/* Adds `totals`, and with tallies `histograms` too. */
void stored_add_totals(json_t *part, const Counters *whole, const Counters *measured);
void stored_add(json_t *part, const Tally *whole, const Tally *measured);

/* Each of these replaces what it is given. False means that the part has no histogram, or one that
 * does not agree with its figures. */
bool stored_read_histogram(const json_t *part, TimeKind kind, Histogram *histogram);
bool stored_read(const json_t *part, Period *period);

/* For a point of the series, which has totals and no histograms. */
Digest stored_read_digest(const json_t *point);

/* A count, or 0 if it is missing or absurd. */
uint64_t stored_count(const json_t *object, const char *path);
