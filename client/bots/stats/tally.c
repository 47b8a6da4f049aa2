#include "client/bots/stats/tally.h"

void failures_add(Failures *failures, Reason reason, const char *server, const char *cause)
{
    if (failures->count++ == 0)
        problem_set(&failures->first, "%s: %s", server, cause);
    failures->by_reason[MIN(reason, REASON_COUNT)]++;
}

static void failures_merge(Failures *failures, const Failures *from)
{
    if (from->count == 0)
        return;
    if (failures->count == 0)
        failures->first = from->first;
    failures->count += from->count;
    for (size_t i = 0; i < COUNT_OF(from->by_reason); i++)
        failures->by_reason[i] += from->by_reason[i];
}

void counters_merge(Counters *counts, const Counters *from)
{
    for (int i = 0; i < SUM_KINDS; i++)
        counts->sums[i] += from->sums[i];
    for (int i = 0; i < PEAK_KINDS; i++)
        counts->peaks[i] = MAX(counts->peaks[i], from->peaks[i]);
    failures_merge(&counts->refused, &from->refused);
    failures_merge(&counts->dropped, &from->dropped);
}

void tally_merge(Tally *tally, const Tally *from)
{
    counters_merge(&tally->counts, &from->counts);
    for (int i = 0; i < TIME_KINDS; i++)
        histogram_merge(&tally->times[i], &from->times[i]);
}

void tally_clear(Tally *tally)
{
    tally->counts = (Counters){0};
    for (int i = 0; i < TIME_KINDS; i++)
        histogram_clear(&tally->times[i]);
}
