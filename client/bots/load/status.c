#include "client/bots/load/status.h"

#include "client/bots/stats/field.h"

#include <math.h>

/* Far beyond any real figure, and small enough that sums of them fit. */
#define LARGEST 1e15

static const struct {
    const char *path;
    SumKind sum;
    double scale;
} running[] = {
    {"uptime_seconds", SUM_SERVER_SPAN_US, SECOND},
    {"cpu_seconds", SUM_SERVER_CPU_US, SECOND},
    {"late_ticks", SUM_LATE_TICKS, 1},
    {"skipped_ticks", SUM_SKIPPED_TICKS, 1},
    {"kernel_receive_drops", SUM_KERNEL_DROPS, 1},
    {"shots.fired", SUM_SERVER_SHOTS_FIRED, 1},
    {"shots.hit", SUM_SERVER_SHOTS_HIT, 1},
};

/* The number comes from outside, so it may be missing, negative or huge. */
static uint64_t whole(double number)
{
    return (uint64_t)round(fmin(fmax(number, 0), LARGEST));
}

static void raise_peak(Counters *counts, PeakKind peak, double number)
{
    counts->peaks[peak] = MAX(counts->peaks[peak], whole(number));
}

bool status_is_valid(const json_t *status)
{
    return !isnan(field_number(status, "uptime_seconds")) &&
           !isnan(field_number(status, "tick_ms.mean"));
}

void status_count(const json_t *before, const json_t *status, Counters *counts)
{
    bool restarted =
        field_number(status, "uptime_seconds") < field_number(before, "uptime_seconds");
    for (size_t i = 0; i < COUNT_OF(running); i++) {
        double from = restarted ? 0 : field_number(before, running[i].path);
        counts->sums[running[i].sum] +=
            whole((field_number(status, running[i].path) - from) * running[i].scale);
    }
    double seconds = field_number(status, "uptime_seconds") -
                     (restarted ? 0 : field_number(before, "uptime_seconds"));
    counts->sums[SUM_SERVER_PLAYER_US] += whole(seconds * SECOND * field_number(status, "players"));
    counts->sums[SUM_POLLS]++;
    counts->sums[SUM_RESTART_SIGNS] += restarted;
    counts->sums[SUM_TICK_US] += whole(field_number(status, "tick_ms.mean") * MILLISECOND);
    raise_peak(counts, PEAK_TICK_US, field_number(status, "tick_ms.max") * MILLISECOND);
    raise_peak(counts, PEAK_PLAYERS, field_number(status, "players"));
    raise_peak(counts, PEAK_RESIDENT_BYTES, field_number(status, "resident_bytes"));
}
