#include "client/bots/results/capacity.h"

#include "client/bots/results/report.h"
#include "client/bots/stats/field.h"
#include "client/bots/verdict/checks.h"
#include "client/bots/verdict/verdict.h"

/* A leaving bot waits 3 s for a silent server, of which at least 2 s are whole measurements. */
#define SILENCE_AT_THE_END (1500 * MILLISECOND)

/* Counts would fail on a server that is closing or has crashed, and the answer would look exact. */
static void check_for_closing(Results *results)
{
    const Counters *counts = &results->all.run.whole.counts;
    static const Reason reasons[] = {REASON_DRAINING, REASON_SHUTDOWN};
    for (size_t i = 0; i < COUNT_OF(reasons); i++) {
        bool refused = counts->refused.by_reason[reasons[i]] > 0;
        if (refused || counts->dropped.by_reason[reasons[i]] > 0)
            results_cut_short(results, refused ? FAULT_REFUSALS : FAULT_DROPS,
                              "the search was given up, because a server was %s.",
                              reasons[i] == REASON_DRAINING ? "draining" : "shut down");
    }
    if (counts->sums[SUM_RESTART_SIGNS] > 0)
        results_cut_short(results, FAULT_DROPS,
                          "the search was given up, because a server seems to have restarted.");
}

static void give_up_for_silence(Results *results)
{
    results_cut_short(results, FAULT_DROPS, STOPPED_ANSWERING);
}

uint32_t capacity_judge(Results *results, Criteria criteria, LoadVerdict *verdict)
{
    json_t *report = report_so_far(results);
    *verdict = verdict_add_to_step(criteria, report);
    json_t *step = field_item(report, "stages", field_length(report, "stages") - 1);
    results_end_stage(results, json_incref(step));
    Search *search = &results->search;
    if (!verdict->fault || search->held == 0)
        results->answer = results->all.stage.measured;

    /* A drop may be the late result of an earlier, larger step, so it could be chance too. */
    bool may_be_chance = verdict->fault != FAULT_REFUSALS && verdict->fault != FAULT_DECODE_ERRORS;
    uint32_t next = search_next(search, results->stage.bots, !verdict->fault, may_be_chance);
    check_for_closing(results);
    if ((step_is_silent(step) && !search->repeating) ||
        check_silence_of_run(criteria, report).fault)
        give_up_for_silence(results);
    json_decref(report);
    return results->ending.fault ? 0 : next;
}

void capacity_finish(Results *results)
{
    check_for_closing(results);
    for (uint32_t i = 0; i < results->plan->target_count; i++)
        if (results->silence[i] >= SILENCE_AT_THE_END)
            give_up_for_silence(results);
}
