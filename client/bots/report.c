#include "client/bots/report.h"

#include <inttypes.h>
#include <jansson.h>
#include <math.h>

enum { REPORT_VERSION = 1 };

#define RATE(tally, total) \
    tally_per_bot_second(tally, (tally)->before_steady.total, (tally)->at_end.total)

static double percentile_ms(const Histogram *histogram, double percent)
{
    return (double)histogram_percentile(histogram, percent) / (double)MILLISECOND;
}

void report_print(const Tally *tally, FILE *out)
{
    const Totals *totals = &tally->at_end;
    fprintf(out, "bots       %u of %u joined and played for %.1f s; %u dropped\n", tally->joined,
            tally->requested, tally_steady_seconds(tally), tally->dropped.count);
    if (tally->lost_connections)
        fprintf(out, "           %u connections lost, %u resumed\n", tally->lost_connections,
                tally->resumed);
    fprintf(out, "shots      %" PRIu64 " fired, %" PRIu64 " hit\n", totals->shots_fired,
            totals->shots_hit);
    fprintf(out, "snapshots  %.1f per bot-second; %" PRIu64 " lost, %" PRIu64 " decode errors\n",
            RATE(tally, snapshots), totals->snapshots_lost, totals->decode_errors);
    if (tally->latency.count)
        fprintf(out, "latency    p50 %.1f ms, p99 %.1f ms, max %.1f ms\n",
                percentile_ms(&tally->latency, 50), percentile_ms(&tally->latency, 99),
                percentile_ms(&tally->latency, 100));
    fprintf(out, "traffic    %.0f bytes down and %.0f up per bot-second\n", RATE(tally, bytes_down),
            RATE(tally, bytes_up));
}

static json_t *add_section(json_t *report, const char *name)
{
    json_t *section = json_object();
    json_object_set_new(report, name, section);
    return section;
}

static void add_count(json_t *section, const char *name, uint64_t count)
{
    json_object_set_new(section, name, json_integer((json_int_t)count));
}

static void add_figure(json_t *section, const char *name, double figure)
{
    json_object_set_new(section, name, json_real(round(figure * 1000) / 1000));
}

static void add_times(json_t *section, const Histogram *histogram)
{
    add_count(section, "count", histogram->count);
    add_figure(section, "mean", histogram_mean(histogram) / (double)MILLISECOND);
    add_figure(section, "p50", percentile_ms(histogram, 50));
    add_figure(section, "p95", percentile_ms(histogram, 95));
    add_figure(section, "p99", percentile_ms(histogram, 99));
    add_figure(section, "max", percentile_ms(histogram, 100));
}

bool report_write_json(const Tally *tally, FILE *out)
{
    json_t *report = json_object();
    add_count(report, "version", REPORT_VERSION);
    add_figure(report, "duration_seconds", tally_steady_seconds(tally));

    json_t *bots = add_section(report, "bots");
    add_count(bots, "requested", tally->requested);
    add_count(bots, "joined", tally->joined);
    add_count(bots, "dropped", tally->dropped.count);
    add_count(bots, "lost_connections", tally->lost_connections);
    add_count(bots, "resumed", tally->resumed);

    json_t *shots = add_section(report, "shots");
    add_count(shots, "fired", tally->at_end.shots_fired);
    add_count(shots, "hit", tally->at_end.shots_hit);

    json_t *snapshots = add_section(report, "snapshots");
    add_figure(snapshots, "per_bot_second", RATE(tally, snapshots));
    add_count(snapshots, "received", tally->at_end.snapshots);
    add_count(snapshots, "lost", tally->at_end.snapshots_lost);
    add_count(snapshots, "decode_errors", tally->at_end.decode_errors);

    add_times(add_section(report, "latency_ms"), &tally->latency);

    json_t *bytes = add_section(report, "bytes");
    add_figure(bytes, "down_per_bot_second", RATE(tally, bytes_down));
    add_figure(bytes, "up_per_bot_second", RATE(tally, bytes_up));

    bool written = json_dumpf(report, out, JSON_INDENT(2) | JSON_REAL_PRECISION(12)) == 0;
    json_decref(report);
    return written && fputc('\n', out) != EOF && fflush(out) == 0;
}
