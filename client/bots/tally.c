#include "client/bots/tally.h"

#include "common/base/text.h"

#include <inttypes.h>

void casualties_add(Casualties *casualties, const char *cause)
{
    if (casualties->count++ == 0)
        text_copy(casualties->first_cause, sizeof casualties->first_cause, cause);
}

void tally_begin_steady(Tally *tally, Totals totals, Micros now)
{
    tally->steady_from = now;
    tally->before_steady = totals;
    tally->latency = (Histogram){0};
}

void tally_end(Tally *tally, Totals totals, Micros now)
{
    tally->steady_until = now;
    tally->at_end = totals;
}

double tally_steady_seconds(const Tally *tally)
{
    return (double)(tally->steady_until - tally->steady_from) / (double)SECOND;
}

double tally_per_bot_second(const Tally *tally, uint64_t before, uint64_t after)
{
    double bot_seconds = tally->joined * tally_steady_seconds(tally);
    return bot_seconds > 0 ? (double)(after - before) / bot_seconds : 0;
}

bool tally_verdict(const Tally *tally, Problem *problem)
{
    if (tally->refused.count && tally->joined == 0)
        return problem_set(problem, "could not join. %s", tally->refused.first_cause);
    if (tally->refused.count)
        return problem_set(problem, "%u of %u bots could not join. %s", tally->refused.count,
                           tally->requested, tally->refused.first_cause);
    if (tally->dropped.count)
        return problem_set(problem, "%u of %u bots were dropped. %s", tally->dropped.count,
                           tally->requested, tally->dropped.first_cause);
    if (tally->joined < tally->requested)
        return problem_set(problem, "stopped when only %u of %u bots had joined.", tally->joined,
                           tally->requested);
    if (tally->at_end.decode_errors)
        return problem_set(problem,
                           "%" PRIu64 " snapshots could not be decoded. Check that the server and "
                           "the bots are the same release.",
                           tally->at_end.decode_errors);
    return true;
}
