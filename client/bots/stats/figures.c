#include "client/bots/stats/figures.h"

#include "client/bots/stats/field.h"
#include "client/bots/stats/stored.h"

#include <math.h>

static double ratio(uint64_t amount, uint64_t of)
{
    return of ? (double)amount / (double)of : (double)NAN;
}

static double per_second(const Digest *digest, SumKind amount, SumKind span_us)
{
    return ratio(digest->counts.sums[amount], digest->counts.sums[span_us]) * SECOND;
}

static json_t *distribution_json(const Distribution *times)
{
    /* With no samples each figure is null, as a zero would read as instant. */
    double to_ms = times->count ? 1.0 / MILLISECOND : (double)NAN;
    json_t *json = json_object();
    field_set_count(json, "count", times->count);
    field_set_figure(json, "mean", ratio((uint64_t)times->sum, times->count) * to_ms);
    field_set_figure(json, "p50", (double)times->p50 * to_ms);
    field_set_figure(json, "p95", (double)times->p95 * to_ms);
    field_set_figure(json, "p99", (double)times->p99 * to_ms);
    field_set_figure(json, "max", (double)times->max * to_ms);
    return json;
}

static json_t *reasons_json(const Failures *failures)
{
    json_t *json = json_object();
    for (int reason = 0; reason <= REASON_COUNT; reason++)
        field_set_count(json, reason_name((Reason)reason), failures->by_reason[reason]);
    return json;
}

static void add_counts(json_t *json, PartShape shape, const Counters *counts)
{
    const uint64_t *sums = counts->sums;
    field_set_count(json, "bots.requested", shape.requested);
    field_set_count(json, "bots.joined", shape.joined);
    field_set_count(json, "bots.refused", counts->refused.count);
    field_set_count(json, "bots.dropped", counts->dropped.count);
    field_set_count(json, "bots.joins", sums[SUM_JOINS]);
    field_set_count(json, "bots.lost_connections", sums[SUM_LOST_CONNECTIONS]);
    field_set_count(json, "bots.resumed", sums[SUM_RESUMED]);
    field_set_count(json, "shots.fired", sums[SUM_SHOTS_FIRED]);
    field_set_count(json, "shots.hit", sums[SUM_SHOTS_HIT]);
    field_set_count(json, "snapshots.received", sums[SUM_SNAPSHOTS]);
    field_set_count(json, "snapshots.lost", sums[SUM_SNAPSHOTS_LOST]);
    field_set_count(json, "snapshots.decode_errors", sums[SUM_DECODE_ERRORS]);
    field_set_count(json, "bytes.down", sums[SUM_BYTES_DOWN]);
    field_set_count(json, "bytes.up", sums[SUM_BYTES_UP]);
    field_set_count(json, "datagrams.down", sums[SUM_DATAGRAMS_DOWN]);
    field_set_count(json, "datagrams.up", sums[SUM_DATAGRAMS_UP]);
}

static void add_rates(json_t *json, const Digest *measured)
{
    static const struct {
        const char *path;
        SumKind amount, span_us;
    } rates[] = {
        {"snapshots.per_bot_second", SUM_SNAPSHOTS, SUM_BOT_US},
        {"bytes.down_per_bot_second", SUM_BYTES_DOWN, SUM_BOT_US},
        {"bytes.up_per_bot_second", SUM_BYTES_UP, SUM_BOT_US},
        {"bytes.down_per_second", SUM_BYTES_DOWN, SUM_SPAN_US},
        {"bytes.up_per_second", SUM_BYTES_UP, SUM_SPAN_US},
    };
    for (size_t i = 0; i < COUNT_OF(rates); i++)
        field_set_figure(json, rates[i].path,
                         per_second(measured, rates[i].amount, rates[i].span_us));
    uint64_t lost = measured->counts.sums[SUM_SNAPSHOTS_LOST];
    field_set_figure(json, "snapshots.loss_percent",
                     100 * ratio(lost, lost + measured->counts.sums[SUM_SNAPSHOTS]));
}

static json_t *figures_of_bots(PartShape shape, const Digest *whole, const Digest *measured)
{
    json_t *json = json_object();
    field_set_figure(json, "duration_seconds", ratio(measured->counts.sums[SUM_SPAN_US], SECOND));
    add_counts(json, shape, &whole->counts);
    add_rates(json, measured);
    field_set(json, "join_ms", distribution_json(&whole->times[TIME_JOIN]));
    field_set(json, "latency_ms", distribution_json(&measured->times[TIME_LATENCY]));
    field_set(json, "rtt_ms", distribution_json(&measured->times[TIME_RTT]));
    field_set(json, "snapshot_gap_ms", distribution_json(&measured->times[TIME_GAP]));
    field_set_figure(json, "silent_seconds", ratio(whole->counts.sums[SUM_SILENT_US], SECOND));
    return json;
}

static void add_cpu(json_t *json, const Digest *measured, SumKind cpu_us, SumKind span_us,
                    SumKind player_us)
{
    const uint64_t *sums = measured->counts.sums;
    field_set_figure(json, "cpu_percent", 100 * ratio(sums[cpu_us], sums[span_us]));
    field_set_figure(json, "cpu_us_per_bot_second", per_second(measured, cpu_us, player_us));
}

static json_t *generator_json(const Digest *measured)
{
    json_t *json = json_object();
    field_set(json, "saturated", json_boolean(digest_is_saturated(measured)));
    add_cpu(json, measured, SUM_CPU_US, SUM_SPAN_US, SUM_BOT_US);
    field_set(json, "lag_ms", distribution_json(&measured->times[TIME_LAG]));
    return json;
}

/* The field is null if no poll was answered, so that a threshold cannot pass for lack of data. */
static void add_polled(json_t *json, const char *path, const Counters *counts, uint64_t count)
{
    field_set(json, path, counts->sums[SUM_POLLS] ? json_integer((json_int_t)count) : json_null());
}

static json_t *server_json(const Counters *whole, const Digest *measured, bool has_generator)
{
    const uint64_t *sums = measured->counts.sums;
    uint64_t polls = sums[SUM_POLLS];
    json_t *json = json_object();
    field_set_count(json, "polls", whole->sums[SUM_POLLS]);
    field_set_count(json, "failed_polls", whole->sums[SUM_FAILED_POLLS]);
    field_set_figure(json, "tick_ms.mean", ratio(sums[SUM_TICK_US], polls) / MILLISECOND);
    field_set_figure(json, "tick_ms.max",
                     ratio(measured->counts.peaks[PEAK_TICK_US], polls ? MILLISECOND : 0));
    add_cpu(json, measured, SUM_SERVER_CPU_US, SUM_SERVER_SPAN_US, SUM_SERVER_PLAYER_US);
    /* Only the parts that have a generator have its CPU. */
    if (has_generator)
        field_set_figure(json, "relative_cpu",
                         per_second(measured, SUM_SERVER_CPU_US, SUM_SERVER_PLAYER_US) /
                             per_second(measured, SUM_CPU_US, SUM_BOT_US));
    add_polled(json, "players", whole, whole->peaks[PEAK_PLAYERS]);
    add_polled(json, "resident_bytes", whole, whole->peaks[PEAK_RESIDENT_BYTES]);
    add_polled(json, "late_ticks", whole, whole->sums[SUM_LATE_TICKS]);
    add_polled(json, "skipped_ticks", whole, whole->sums[SUM_SKIPPED_TICKS]);
    add_polled(json, "kernel_receive_drops", whole, whole->sums[SUM_KERNEL_DROPS]);
    add_polled(json, "shots.fired", whole, whole->sums[SUM_SERVER_SHOTS_FIRED]);
    add_polled(json, "shots.hit", whole, whole->sums[SUM_SERVER_SHOTS_HIT]);
    return json;
}

static json_t *figures_of(PartShape shape, const Digest *whole, const Digest *measured)
{
    json_t *json = figures_of_bots(shape, whole, measured);
    if (shape.has_generator)
        field_set(json, "generator", generator_json(measured));
    if (shape.has_server)
        field_set(json, "server", server_json(&whole->counts, measured, shape.has_generator));
    else if (shape.has_generator)
        field_set(json, "server", json_null());
    return json;
}

static void add_reasons(json_t *json, const Counters *counts)
{
    field_set(json, "refusals", reasons_json(&counts->refused));
    field_set(json, "drops", reasons_json(&counts->dropped));
}

json_t *figures_blank(PartShape shape)
{
    static const Digest nothing;
    json_t *json = figures_of(shape, &nothing, &nothing);
    add_reasons(json, &nothing.counts);
    if (!shape.has_server)
        json_object_del(json, "server");
    return json;
}

json_t *figures_of_part(PartShape shape, const Tally *whole, const Tally *measured)
{
    Digest of_whole = digest_of(whole), of_measured = digest_of(measured);
    json_t *json = figures_of(shape, &of_whole, &of_measured);
    add_reasons(json, &whole->counts);
    field_set_text_or_null(json, "first_refusal", whole->counts.refused.first.text);
    field_set_text_or_null(json, "first_drop", whole->counts.dropped.first.text);
    stored_add(json, whole, measured);
    return json;
}

json_t *figures_of_point(Micros at, const char *phase, Headcount headcount, const Digest *digest,
                         bool has_server)
{
    json_t *json = json_object();
    field_set_figure(json, "at_seconds", ratio((uint64_t)at, SECOND));
    field_set_text(json, "phase", phase);
    PartShape shape = {headcount.wanted, headcount.admitted, true, has_server};
    json_object_update_new(json, figures_of(shape, digest, digest));
    field_set_count(json, "bots.playing", headcount.connected);
    stored_add_totals(json, &digest->counts, &digest->counts);
    return json;
}
