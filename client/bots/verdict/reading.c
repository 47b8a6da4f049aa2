#include "client/bots/verdict/reading.h"

#include "client/bots/stats/field.h"
#include "client/bots/stats/stored.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What each count is a share of: the sum of one or two figures. Failures are a share of the bots
 * and not of their joins, which bots that churn would add to without end. */
static const struct Share {
    const char *section, *of, *and_of;
} shares[] = {
    {"bots.refused", "bots.requested", NULL},
    {"refusals", "bots.requested", NULL},
    {"bots.dropped", "bots.requested", NULL},
    {"drops", "bots.requested", NULL},
    {"bots.lost_connections", "bots.requested", NULL},
    {"bots.failed", "bots.requested", NULL},
    {"bots.joined", "bots.requested", NULL},
    {"shots.hit", "shots.fired", NULL},
    {"snapshots.lost", "snapshots.received", "snapshots.lost"},
    {"server.failed_polls", "server.polls", "server.failed_polls"},
};

static const struct Share *share_of(const Threshold *threshold)
{
    for (size_t i = 0; i < COUNT_OF(shares); i++)
        if (threshold_is_on(threshold, shares[i].section))
            return &shares[i];
    return NULL;
}

bool reading_has_share(const Threshold *threshold)
{
    return share_of(threshold) != NULL;
}

bool reading_is_impossible(const Threshold *threshold, const json_t *part)
{
    return field_number(part, "bots.requested") == 0 ||
           (threshold_is_on(threshold, time_names[TIME_LATENCY]) &&
            field_is(part, "settings.behavior", "idle")) ||
           (threshold_is_on(threshold, time_names[TIME_JOIN]) &&
            field_number(part, "bots.joins") == 0 && field_number(part, "bots.refused") == 0);
}

static double read_percentile(const Threshold *threshold, const json_t *part)
{
    double value = NAN;
    Histogram *histogram = allocate(1, sizeof *histogram);
    for (int kind = 0; kind < TIME_KINDS; kind++)
        if (threshold_is_on(threshold, time_names[kind]) &&
            stored_read_histogram(part, (TimeKind)kind, histogram) && histogram->count > 0)
            value = (double)histogram_percentile(histogram, threshold->percentile) / MILLISECOND;
    free(histogram);
    return value;
}

static double read_figure(const Threshold *threshold, const json_t *part)
{
    if (threshold->percentile > 0 && !field(part, threshold->name))
        return read_percentile(threshold, part);
    return field_number(part, threshold->name);
}

static double as_share(const struct Share *share, const json_t *part, double count)
{
    double of = field_number(part, share->of);
    of += share->and_of ? field_number(part, share->and_of) : 0;
    return of > 0 ? 100 * count / of : (double)NAN;
}

double percent_change(double before, double value)
{
    return value == before ? 0 : 100 * (value - before) / fabs(before);
}

/* Returns true, as each function below does when it has a doubt. */
PRINTF_LIKE(2, 3) static bool doubt_set(Problem *doubt, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(doubt->text, sizeof doubt->text, format, arguments);
    va_end(arguments);
    return true;
}

static bool doubt_identity(const json_t *report, Problem *doubt)
{
    for (size_t i = 0; i < field_length(report, "metrics"); i++) {
        const json_t *polled = field_item(report, "metrics", i);
        if (!field_is_true(polled, "has_bots"))
            return doubt_set(doubt, "--metrics %s is not a server that the bots played on",
                             field_text(polled, "address"));
    }
    return false;
}

static bool doubt_polls(const json_t *part, Problem *doubt)
{
    double failed = field_number(part, "server.failed_polls");
    return failed > 0 && doubt_set(doubt, "%.0f of %.0f polls of the server had no answer", failed,
                                   failed + field_number(part, "server.polls"));
}

static bool doubt_players(const json_t *part, Problem *doubt)
{
    return field_number(part, "server.players") == 0 &&
           field_number(part, "server.shots.fired") == 0 &&
           doubt_set(doubt, "the server had no players whenever it was polled");
}

/* A threshold on the failed polls says how many of them the other figures can bear. */
static bool allows_failed_polls(Criteria criteria, const json_t *part)
{
    for (uint32_t i = 0; i < criteria.thresholds->count; i++) {
        const Threshold *threshold = &criteria.thresholds->items[i];
        if (threshold->is_change || !threshold_is_on(threshold, "server.failed_polls"))
            continue;
        double failed = field_number(part, threshold->name);
        if (threshold_admits(threshold, threshold->is_percent
                                            ? as_share(share_of(threshold), part, failed)
                                            : failed))
            return true;
    }
    return false;
}

bool doubt_server_figures(Criteria criteria, const json_t *report, const json_t *part,
                          Problem *doubt)
{
    return doubt_identity(report, doubt) ||
           (!allows_failed_polls(criteria, part) && doubt_polls(part, doubt)) ||
           doubt_players(part, doubt);
}

/* A server that has stalled skips the ticks that it missed, and so has few late ones. */
static bool doubt_late_ticks(const Threshold *threshold, const json_t *part, Problem *doubt)
{
    double late = field_number(part, "server.late_ticks");
    double skipped = field_number(part, "server.skipped_ticks");
    return threshold_is_on(threshold, "server.late_ticks") && !threshold->is_change &&
           skipped > 0 && !threshold_admits(threshold, late + skipped) &&
           doubt_set(doubt, "%.0f more ticks were so late that they were skipped", skipped);
}

static bool doubt_server(Criteria criteria, const Threshold *threshold, const json_t *report,
                         const json_t *part, Problem *doubt)
{
    if (threshold_is_on(threshold, "server.polls") ||
        threshold_is_on(threshold, "server.failed_polls"))
        return doubt_identity(report, doubt);
    return doubt_late_ticks(threshold, part, doubt) ||
           doubt_server_figures(criteria, report, part, doubt);
}

/* A wait is measured when it ends, so a stage that ends in a silence lacks its longest ones. */
static bool doubt_waits(const Threshold *threshold, const json_t *part, Problem *doubt)
{
    bool is_wait = threshold_is_on(threshold, time_names[TIME_LATENCY]) ||
                   threshold_is_on(threshold, time_names[TIME_GAP]) ||
                   threshold_is_on(threshold, time_names[TIME_RTT]);
    double silence_ms = (double)stored_count(part, "totals.measured.most_silence_us") / MILLISECOND;
    return is_wait && silence_ms > field_number(part, "snapshot_gap_ms.max") &&
           doubt_set(doubt, "a server was still silent when the measuring ended");
}

static bool doubt_figure(Criteria criteria, const Threshold *threshold, const json_t *report,
                         const json_t *part, double value, Problem *doubt)
{
    if (!part)
        return doubt_set(doubt, "that part was not run");
    if (isnan(value))
        return doubt_set(doubt, "it had no samples");
    return threshold_is_on(threshold, "server")
               ? doubt_server(criteria, threshold, report, part, doubt)
               : doubt_waits(threshold, part, doubt);
}

static bool is_unfinished(const json_t *report, PartKey key)
{
    const json_t *stage = part_find(report, (PartKey){{key.at[PART_STAGE]}});
    return field_is_true(report, "cut_short") && !field_is_true(stage, "completed");
}

/* Release 0.1.0 had no list of checks, and named a threshold before any other fault. */
static bool doubt_run(const json_t *report, Problem *doubt)
{
    for (size_t i = 0; i < field_length(report, "checks"); i++)
        if (!field_is_true(field_item(report, "checks", i), "passed"))
            return doubt_set(doubt, "the check %s failed",
                             field_text(field_item(report, "checks", i), "name"));
    return !field_is(report, "fault", "none") && !field_is(report, "fault", "threshold") &&
           doubt_set(doubt, "the run failed with the fault %s", field_text(report, "fault"));
}

static void compare_with_baseline(Criteria criteria, const Threshold *threshold,
                                  const json_t *report, PartKey key, Reading *reading)
{
    const json_t *baseline = criteria.baseline, *part = part_find_in_other(baseline, report, key);
    double before = read_figure(threshold, part);
    Problem why;
    if (!*reading->doubt.text && (doubt_run(baseline, &why) ||
                                  doubt_figure(criteria, threshold, baseline, part, before, &why)))
        problem_set(&reading->doubt, "in the baseline, %s", why.text);
    reading->value =
        threshold->is_percent ? percent_change(before, reading->value) : reading->value - before;
    /* As figures are, so that 0.3 less 0.1 is 0.2. */
    reading->value = round(reading->value * 1000) / 1000;
}

Reading reading_take(Criteria criteria, const Threshold *threshold, const json_t *report,
                     PartKey key)
{
    const json_t *part = part_find(report, key);
    const struct Share *share =
        threshold->is_percent && !threshold->is_change ? share_of(threshold) : NULL;
    Reading reading = {.value = read_figure(threshold, part)};
    if (share)
        reading.value = as_share(share, part, reading.value);
    doubt_figure(criteria, threshold, report, part, reading.value, &reading.doubt);
    if (threshold->is_change)
        compare_with_baseline(criteria, threshold, report, key, &reading);
    else if (!share)
        reading.json = field(part, threshold->name);
    if (is_unfinished(report, key) && (!*reading.doubt.text || isnan(reading.value))) {
        reading.is_unfinished = true;
        problem_set(&reading.doubt, "the run was cut short");
    }
    return reading;
}
