#include "client/bots/stats/stored.h"

#include "client/bots/stats/field.h"
#include "common/base/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

/* A thousand of these add up within 63 bits. */
#define LARGEST 9e15

const char *const time_names[TIME_KINDS] = {
    [TIME_JOIN] = "join_ms",        [TIME_LATENCY] = "latency_ms",   [TIME_RTT] = "rtt_ms",
    [TIME_GAP] = "snapshot_gap_ms", [TIME_LAG] = "generator.lag_ms",
};

/* These names are in stored reports, so they never change. */
static const char *const histogram_names[TIME_KINDS] = {
    [TIME_JOIN] = "join",        [TIME_LATENCY] = "latency",   [TIME_RTT] = "rtt",
    [TIME_GAP] = "snapshot_gap", [TIME_LAG] = "generator_lag",
};

static const char *const sum_names[SUM_KINDS] = {
    [SUM_SPAN_US] = "span_us",
    [SUM_SILENT_US] = "silent_us",
    [SUM_CPU_US] = "generator_cpu_us",
    [SUM_BOT_US] = "bot_us",
    [SUM_FIRST_JOINS] = "first_joins",
    [SUM_JOINS] = "joins",
    [SUM_LOST_CONNECTIONS] = "lost_connections",
    [SUM_RESUMED] = "resumed",
    [SUM_RESTART_SIGNS] = "restart_signs",
    [SUM_SHOTS_FIRED] = "shots_fired",
    [SUM_SHOTS_HIT] = "shots_hit",
    [SUM_SNAPSHOTS] = "snapshots",
    [SUM_SNAPSHOTS_LOST] = "snapshots_lost",
    [SUM_DECODE_ERRORS] = "decode_errors",
    [SUM_BYTES_UP] = "bytes_up",
    [SUM_BYTES_DOWN] = "bytes_down",
    [SUM_DATAGRAMS_UP] = "datagrams_up",
    [SUM_DATAGRAMS_DOWN] = "datagrams_down",
    [SUM_POLLS] = "polls",
    [SUM_FAILED_POLLS] = "failed_polls",
    [SUM_TICK_US] = "tick_us",
    [SUM_SERVER_SPAN_US] = "server_span_us",
    [SUM_SERVER_CPU_US] = "server_cpu_us",
    [SUM_SERVER_PLAYER_US] = "server_player_us",
    [SUM_LATE_TICKS] = "late_ticks",
    [SUM_SKIPPED_TICKS] = "skipped_ticks",
    [SUM_KERNEL_DROPS] = "kernel_receive_drops",
    [SUM_SERVER_SHOTS_FIRED] = "server_shots_fired",
    [SUM_SERVER_SHOTS_HIT] = "server_shots_hit",
};

static const char *const peak_names[PEAK_KINDS] = {
    [PEAK_SILENCE_US] = "most_silence_us",
    [PEAK_TICK_US] = "most_tick_us",
    [PEAK_PLAYERS] = "most_players",
    [PEAK_RESIDENT_BYTES] = "most_resident_bytes",
};

static uint64_t whole_number(double number)
{
    return number >= 0 && number <= LARGEST ? (uint64_t)llround(number) : 0;
}

uint64_t stored_count(const json_t *object, const char *path)
{
    return whole_number(field_number(object, path));
}

static Micros stored_micros(const json_t *times, const char *path)
{
    return (Micros)whole_number(field_number(times, path) * MILLISECOND);
}

static void add_unless_zero(json_t *json, const char *name, uint64_t count)
{
    if (count > 0)
        field_set_count(json, name, count);
}

static json_t *counters_json(const Counters *counts)
{
    json_t *json = json_object();
    for (int i = 0; i < SUM_KINDS; i++)
        add_unless_zero(json, sum_names[i], counts->sums[i]);
    for (int i = 0; i < PEAK_KINDS; i++)
        add_unless_zero(json, peak_names[i], counts->peaks[i]);
    return json;
}

void stored_add_totals(json_t *part, const Counters *whole, const Counters *measured)
{
    field_set(part, "totals.whole", counters_json(whole));
    if (measured != whole)
        field_set(part, "totals.measured", counters_json(measured));
}

static json_t *histogram_json(const Histogram *histogram)
{
    json_t *json = json_object(), *buckets = json_object();
    for (int i = 0, last = histogram_bucket_of(histogram->max); i <= last; i++) {
        if (histogram->buckets[i] == 0)
            continue;
        char largest[24];
        snprintf(largest, sizeof largest, "%" PRId64, histogram_largest_in(i));
        field_set_count(buckets, largest, histogram->buckets[i]);
    }
    field_set_count(json, "sum_us", (uint64_t)histogram->sum);
    field_set(json, "buckets", buckets);
    return json;
}

void stored_add(json_t *part, const Tally *whole, const Tally *measured)
{
    stored_add_totals(part, &whole->counts, &measured->counts);
    json_t *histograms = json_object();
    for (int i = 0; i < TIME_KINDS; i++)
        if (field(part, time_names[i]))
            field_set(histograms, histogram_names[i],
                      histogram_json(&(i == TIME_JOIN ? whole : measured)->times[i]));
    field_set(part, "histograms", histograms);
}

bool stored_read_histogram(const json_t *part, TimeKind kind, Histogram *histogram)
{
    const json_t *times = field(part, time_names[kind]);
    const json_t *stored = field(field(part, "histograms"), histogram_names[kind]);
    json_t *buckets = field(stored, "buckets");
    histogram_clear(histogram);
    histogram->sum = (int64_t)stored_count(stored, "sum_us");
    histogram->max = stored_micros(times, "max");
    uint64_t expected = stored_count(times, "count");
    for (void *at = json_object_iter(buckets); at; at = json_object_iter_next(buckets, at)) {
        int bucket =
            histogram_bucket_of((Micros)whole_number(strtod(json_object_iter_key(at), NULL)));
        uint64_t count = whole_number(json_number_value(json_object_iter_value(at)));
        if (bucket > histogram_bucket_of(histogram->max) || count > expected - histogram->count)
            return false;
        histogram->buckets[bucket] += count;
        histogram->count += count;
    }
    return json_is_object(buckets) && histogram->count == expected;
}

static void read_counters(const json_t *json, Counters *counts)
{
    *counts = (Counters){0};
    for (int i = 0; i < SUM_KINDS; i++)
        counts->sums[i] = stored_count(json, sum_names[i]);
    for (int i = 0; i < PEAK_KINDS; i++)
        counts->peaks[i] = stored_count(json, peak_names[i]);
}

/* The reasons that a later release has added count as "other". */
static Failures read_failures(uint64_t count, const json_t *reasons, const char *first)
{
    Failures failures = {.count = count};
    for (int reason = 0; reason < REASON_COUNT; reason++) {
        failures.by_reason[reason] = MIN(stored_count(reasons, reason_name((Reason)reason)), count);
        count -= failures.by_reason[reason];
    }
    failures.by_reason[REASON_COUNT] = count;
    text_copy(failures.first.text, sizeof failures.first.text, first);
    return failures;
}

static void read_whole(const json_t *part, Counters *counts)
{
    read_counters(field(part, "totals.whole"), counts);
    counts->refused = read_failures(stored_count(part, "bots.refused"), field(part, "refusals"),
                                    field_text(part, "first_refusal"));
    counts->dropped = read_failures(stored_count(part, "bots.dropped"), field(part, "drops"),
                                    field_text(part, "first_drop"));
}

bool stored_read(const json_t *part, Period *period)
{
    tally_clear(&period->whole);
    tally_clear(&period->measured);
    read_whole(part, &period->whole.counts);
    const json_t *whole = field(part, "totals.whole"), *measured = field(part, "totals.measured");
    read_counters(measured ? measured : whole, &period->measured.counts);
    bool valid = json_is_object(whole);
    for (int i = 0; valid && i < TIME_KINDS; i++) {
        Tally *tally = i == TIME_JOIN ? &period->whole : &period->measured;
        /* Only a server's or a group's part has no generator. */
        valid = (i == TIME_LAG && !field(part, "generator")) ||
                stored_read_histogram(part, (TimeKind)i, &tally->times[i]);
    }
    return valid;
}

Digest stored_read_digest(const json_t *point)
{
    Digest digest;
    read_whole(point, &digest.counts);
    for (int i = 0; i < TIME_KINDS; i++) {
        const json_t *times = field(point, time_names[i]);
        uint64_t count = stored_count(times, "count");
        digest.times[i] = (Distribution){
            .count = count,
            .sum = (Micros)whole_number((double)stored_micros(times, "mean") * (double)count),
            .p50 = stored_micros(times, "p50"),
            .p95 = stored_micros(times, "p95"),
            .p99 = stored_micros(times, "p99"),
            .max = stored_micros(times, "max"),
        };
    }
    return digest;
}
