#include "client/bots/capacity.h"

#include "client/bots/report/figures.h"

uint32_t capacity_judge(Results *results, StageResult *step)
{
    json_t *figures = figures_of_run(results->plan, (Attendance){step->stage.bots, step->admitted},
                                     &step->whole, &step->measured);
    step->verdict = verdict_on_step(results->plan, figures, &step->whole.counts);
    json_decref(figures);
    Fault fault = step->verdict.fault;
    return search_next(&results->search, step->stage.bots, fault == FAULT_NONE,
                       fault == FAULT_THRESHOLD || fault == FAULT_GENERATOR);
}

Verdict capacity_limit(const Results *results)
{
    const Search *search = &results->search;
    if (results->interrupted)
        return results->stages[results->stage_count - 1].verdict;
    return search->failed ? results_find_stage(results, search->failed)->verdict : (Verdict){0};
}
