#include "client/bots/stats/tally.h"

#include "common/base/text.h"

#include <string.h>

static void keep_first(Casualties *casualties, uint32_t target, const char *cause)
{
    if (casualties->count > 0)
        return;
    casualties->first_target = target;
    text_copy(casualties->first_cause, sizeof casualties->first_cause, cause);
}

void casualties_add(Casualties *casualties, Reason reason, uint32_t target, const char *cause)
{
    keep_first(casualties, target, cause);
    casualties->count++;
    casualties->by_reason[MIN(reason, REASON_COUNT)]++;
}

static void casualties_merge(Casualties *casualties, const Casualties *from)
{
    keep_first(casualties, from->first_target, from->first_cause);
    casualties->count += from->count;
    for (size_t i = 0; i < COUNT_OF(from->by_reason); i++)
        casualties->by_reason[i] += from->by_reason[i];
}

void counts_merge(Counts *counts, const Counts *from)
{
    for (int i = 0; i < SUM_KINDS; i++)
        counts->sums[i] += from->sums[i];
    for (int i = 0; i < PEAK_KINDS; i++)
        counts->peaks[i] = MAX(counts->peaks[i], from->peaks[i]);
    casualties_merge(&counts->refused, &from->refused);
    casualties_merge(&counts->dropped, &from->dropped);
}

void tally_merge(Tally *tally, const Tally *from)
{
    counts_merge(&tally->counts, &from->counts);
    for (int i = 0; i < TIME_KINDS; i++)
        histogram_merge(&tally->times[i], &from->times[i]);
    if (from->server_name[0])
        text_copy(tally->server_name, sizeof tally->server_name, from->server_name);
}

void tally_clear(Tally *tally)
{
    memset(tally, 0, sizeof *tally);
}
