#include "client/bots/stats/tally.h"

#include "common/base/text.h"

#include <string.h>

static void keep_first(Failures *failures, uint32_t target, const char *cause)
{
    if (failures->count > 0)
        return;
    failures->first_target = target;
    text_copy(failures->first_cause, sizeof failures->first_cause, cause);
}

void failures_add(Failures *failures, Reason reason, uint32_t target, const char *cause)
{
    keep_first(failures, target, cause);
    failures->count++;
    failures->by_reason[MIN(reason, REASON_COUNT)]++;
}

static void failures_merge(Failures *failures, const Failures *from)
{
    keep_first(failures, from->first_target, from->first_cause);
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
    if (from->server_name[0])
        text_copy(tally->server_name, sizeof tally->server_name, from->server_name);
}

void tally_clear(Tally *tally)
{
    memset(tally, 0, sizeof *tally);
}
