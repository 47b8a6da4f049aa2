#include "client/bots/verdict/warnings.h"

#include "client/bots/stats/field.h"
#include "client/bots/verdict/checks.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Times come in steps of a frame, so a part must be worse by more than a few steps. */
#define NOTABLE_RATIO 2.0
#define NOTABLE_MS 50.0

void warning_add(json_t *report, const char *format, ...)
{
    char text[2 * sizeof(Problem)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    field_append(report, "warnings", text_json(text));
}

/* A count of the whole run, or a rate of all its bots together, is not meant for one part. */
static bool applies_to_each_part(const Threshold *threshold, const Reading *reading)
{
    return !threshold->is_change && !json_is_integer(reading->json) &&
           !strstr(threshold->name, "_per_second") &&
           !threshold_is_on(threshold, "duration_seconds");
}

/* Gives whether it warned. */
static bool warn_of_hidden_failure(Criteria criteria, const Threshold *threshold, json_t *report,
                                   PartKey whole, PartKind kind)
{
    PartKey worst = whole, key = whole;
    double worst_value = NAN;
    for (key.at[kind] = 1; key.at[kind] <= part_count(report, kind); key.at[kind]++) {
        double value = reading_take(criteria, threshold, report, key).value;
        if (isnan(value) || threshold_admits(threshold, value) ||
            fabs(value - threshold->bound) <= fabs(worst_value - threshold->bound))
            continue;
        worst = key;
        worst_value = value;
    }
    if (isnan(worst_value))
        return false;
    warning_add(report,
                "%s holds overall, but not for %s, where it was %.4g. Add {%s:*} to the figure's "
                "name to bound each %s.",
                threshold->text, part_label(report, worst).text, worst_value, part_kind_names[kind],
                part_kind_names[kind]);
    return true;
}

static bool warn_of_hidden_failures(Criteria criteria, json_t *report, PartKind kind)
{
    bool warned = false;
    for (uint32_t i = 0; i < criteria.thresholds->count; i++) {
        const Threshold *threshold = &criteria.thresholds->items[i];
        PartKey key;
        size_t turn = 0;
        part_next(report, threshold, 0, &turn, &key);
        Reading reading = reading_take(criteria, threshold, report, key);
        bool is_split =
            key.at[kind] || (kind != PART_STAGE && (key.at[PART_SERVER] || key.at[PART_GROUP]));
        if (!is_split && threshold_admits(threshold, reading.value) &&
            applies_to_each_part(threshold, &reading))
            warned = warn_of_hidden_failure(criteria, threshold, report, key, kind) || warned;
    }
    return warned;
}

static void warn_of_slow_part(json_t *report, PartKind kind)
{
    /* Idle bots have no latency. */
    const char *name =
        field_number(report, "latency_ms.count") > 0 ? "latency_ms.p99" : "snapshot_gap_ms.p99";
    double overall = field_number(report, name);
    double slowest = fmax(NOTABLE_RATIO * overall, overall + NOTABLE_MS);
    PartKey worst = {0}, key = {0};
    for (key.at[kind] = 1; key.at[kind] <= part_count(report, kind); key.at[kind]++) {
        double value = field_number(part_find(report, key), name);
        if (value > slowest) {
            slowest = value;
            worst = key;
        }
    }
    if (worst.at[kind])
        warning_add(report, "%s is %.4g overall, which hides the %.4g of %s.", name, overall,
                    slowest, part_label(report, worst).text);
}

static bool has_passed_check(const json_t *report, const char *name)
{
    for (size_t i = 0; i < field_length(report, "checks"); i++)
        if (field_is(field_item(report, "checks", i), "name", name))
            return field_is_true(field_item(report, "checks", i), "passed");
    return false;
}

/* Thresholds can allow any number of bots to be missing. */
static void warn_of_missing_bots(json_t *report)
{
    if (!has_passed_check(report, "bots_admitted") || !has_passed_check(report, "bots_kept"))
        return;
    for (size_t i = 0; i < field_length(report, "stages"); i++) {
        const json_t *bots = field(field_item(report, "stages", i), "bots");
        if (field_number(bots, "failed") > 0)
            warning_add(report,
                        "Stage %zu ended without %.0f of its %.0f bots, so its load was lighter "
                        "than planned.",
                        i + 1, field_number(bots, "failed"), field_number(bots, "requested"));
    }
}

static void warn_of_server_figures(Criteria criteria, json_t *report)
{
    Problem doubt;
    if (doubt_server_figures(criteria, report, report, &doubt))
        warning_add(report, "The server's own figures are not sound: %s.", doubt.text);
    if (field_number(report, "server.skipped_ticks") > 0 &&
        !field_is_true(report, "settings.find_capacity"))
        warning_add(report,
                    "A server stalled and skipped %.0f ticks, which its tick times do not show.",
                    field_number(report, "server.skipped_ticks"));
    size_t polled = field_length(report, "metrics"), servers = part_count_servers(report);
    if (polled > 0 && polled < servers)
        warning_add(report,
                    "The servers' own figures cover only %zu of the %zu: give --metrics for each.",
                    polled, servers);
}

void warnings_add(Criteria criteria, json_t *report)
{
    if (field_number(report, "bots.joined") == 0)
        return;
    /* A search judges each count by itself. */
    for (int kind = 0; kind < PART_KINDS && !field_is_true(report, "settings.find_capacity");
         kind++)
        if (part_count(report, (PartKind)kind) > 1 &&
            !warn_of_hidden_failures(criteria, report, (PartKind)kind))
            warn_of_slow_part(report, (PartKind)kind);
    warn_of_missing_bots(report);
    double silence = field_number(report, "silent_seconds");
    if (silence > 0 && has_passed_check(report, "servers_answered"))
        warning_add(report, "A server sent nothing for %.0f s or more.", silence);
    warn_of_server_figures(criteria, report);
}
