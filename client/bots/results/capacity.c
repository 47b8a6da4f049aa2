#include "client/bots/results/capacity.h"

#include "client/bots/stats/figures.h"

uint32_t capacity_judge(Results *results, StageResult *step)
{
    json_t *figures =
        figures_of_run(results->plan->has_metrics, (BotCounts){step->stage.bots, step->admitted},
                       &step->whole, &step->measured);
    step->verdict = verdict_on_step(results->plan, figures, &step->whole.counts);
    bool silent = verdict_is_silence(figures);
    json_decref(figures);
    LoadFault fault = step->verdict.fault;
    /* A drop may be the late result of an earlier, larger step, so it could be chance too. */
    bool may_be_chance = fault != FAULT_REFUSALS && fault != FAULT_DECODE_ERRORS;
    Search *search = &results->search;
    uint32_t next = search_next(search, step->stage.bots, fault == FAULT_NONE, may_be_chance);
    /* Every smaller count would fail on a dead server too, and the answer would look exact. */
    return silent && !search->repeating ? 0 : next;
}

LoadVerdict capacity_limit(const Results *results)
{
    const Search *search = &results->search;
    if (results->interrupted)
        return results->stages[results->stage_count - 1].verdict;
    return search->failed ? results_find_stage(results, search->failed)->verdict : (LoadVerdict){0};
}
