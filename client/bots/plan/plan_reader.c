#include "client/bots/plan/plan_reader.h"

#include "client/bots/ai/brain.h"
#include "client/bots/plan/scenario.h"
#include "client/bots/plan/targets.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "common/options/names.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEARCH_FIRST_BOTS = 16,
    SEARCH_MOST_BOTS = 4000, /* all that one server can hold */
    SEARCH_HOLD_MS = 10000,
    SEARCH_WARMUP_MS = 1000,
};

static bool is_given(const Options *options, const char *name)
{
    return options_source(options, name) != SOURCE_INITIAL;
}

static bool may_repeat(const Option *option)
{
    return option->flag_only || strcmp(option->name, "metrics") == 0;
}

/* Scripts override a flag by giving it again, so that is only pointed out. Someone who gives two
 * behaviours wants both. */
static bool check_repeats(const Options *options, Problem *problem)
{
    for (const OptionFlag *flag = options->flags; flag < options->flags + options->flag_count;
         flag++) {
        const OptionFlag *later = flag + 1, *end = options->flags + options->flag_count;
        while (later < end && later->option != flag->option)
            later++;
        if (later == end || may_repeat(flag->option) || strcmp(later->text, flag->text) == 0)
            continue;
        if (strcmp(flag->option->name, "behavior") == 0)
            return problem_set(problem, "--behavior is given twice: give it once, or mix "
                                        "behaviours in a --scenario file.");
        log_write(LOG_WARNING, "%s is given more than once, and only the last counts",
                  option_name_for(SOURCE_FLAG, flag->option->name).text);
    }
    return true;
}

/* A threshold that was silently left out would let a run pass. */
static bool check_variables(const Options *options, Problem *problem)
{
    for (size_t i = 0; i < options->setting_count; i++) {
        const Option *option = options->settings[i].option;
        OptionName variable = option_name_for(SOURCE_VARIABLE, option->name);
        const char *value = option->flag_only ? getenv(variable.text) : NULL;
        if (value && *value)
            return problem_set(problem, "%s cannot be a variable: use the flag %s.", variable.text,
                               option_name_for(SOURCE_FLAG, option->name).text);
    }
    return true;
}

static bool read_groups(Plan *plan, Options *options, Problem *problem)
{
    if (!is_given(options, "scenario")) {
        plan->defaults.weight = 1;
        plan->groups[plan->group_count++] = plan->defaults;
        return group_check(&plan->defaults, problem);
    }
    if (!scenario_read(plan, options, problem))
        return false;
    if (is_given(options, "bots"))
        return true;
    plan->bots = 0;
    for (uint32_t i = 0; i < plan->group_count; i++)
        plan->bots += plan->groups[i].weight;
    return plan->bots <= MAX_BOTS ||
           problem_set(problem, "%s has more than %d bots in all.", plan->scenario_path, MAX_BOTS);
}

static void set_one_stage(Plan *plan, int32_t bots)
{
    plan->stage_count = 1;
    plan->stages[0] = (LoadStage){
        .bots = (uint32_t)bots,
        .ramp = plan->ramp_ms * MILLISECOND,
        .hold = plan->duration_ms ? plan->duration_ms * MILLISECOND : NEVER,
    };
}

static void prepare_search(Plan *plan, const Options *options)
{
    int32_t servers = (int32_t)plan->target_count;
    if (!is_given(options, "bots"))
        plan->bots = MIN(SEARCH_MOST_BOTS * servers, MAX_BOTS);
    if (!is_given(options, "warmup"))
        plan->warmup_ms = SEARCH_WARMUP_MS;
    if (!plan->duration_ms)
        plan->duration_ms = SEARCH_HOLD_MS;
    set_one_stage(plan, MIN(SEARCH_FIRST_BOTS * servers, plan->bots));
}

/* The strongest source of the options that stages stand in for. */
static OptionSource source_of_one_stage(const Options *options)
{
    OptionSource source = MAX(options_source(options, "bots"), options_source(options, "duration"));
    return MAX(source, options_source(options, "find_capacity"));
}

/* Leaves the plan with the stages of the flags, or else of the scenario unless flags replace them.
 */
static bool choose_stages(Plan *plan, const Options *options, Problem *problem)
{
    bool has_flags = is_given(options, "stage");
    OptionSource other = source_of_one_stage(options);
    if ((has_flags && other > SOURCE_FILE) || (plan->stage_count > 0 && other == SOURCE_FILE))
        return problem_set(problem, "--stage sets the bots and the time: leave out --bots, "
                                    "--duration and --find-capacity.");
    if (plan->stage_count > 0 && other > SOURCE_FILE && !plan->find_capacity &&
        !is_given(options, "duration"))
        return problem_set(problem, "--bots replaces the scenario's stages: give --duration too.");
    if (has_flags || other > SOURCE_FILE)
        plan->stage_count = 0;
    plan->find_capacity = plan->find_capacity && !has_flags;
    for (const char *text;
         has_flags && (text = options_flag_text(options, "stage", plan->stage_count));)
        if (!load_stages_add(plan->stages, &plan->stage_count, text, problem))
            return false;
    return true;
}

static void complete_stages(Plan *plan)
{
    plan->bots = 0;
    for (LoadStage *stage = plan->stages; stage < plan->stages + plan->stage_count; stage++) {
        if (stage->ramp == STAGE_COMMON_RAMP)
            stage->ramp = plan->ramp_ms * MILLISECOND;
        plan->bots = MAX(plan->bots, (int32_t)stage->bots);
    }
}

static bool read_load(Plan *plan, const Options *options, Problem *problem)
{
    if (!choose_stages(plan, options, problem))
        return false;
    if (plan->stage_count > 0)
        complete_stages(plan);
    else if (plan->find_capacity)
        prepare_search(plan, options);
    else
        set_one_stage(plan, plan->bots);
    plan->threads = MIN(plan->threads, plan->bots);
    return true;
}

static bool assign_bots(Plan *plan, Problem *problem)
{
    groups_assign(plan->groups, plan->group_count, plan->assignments, MAX_BOTS);
    uint64_t untried = (UINT64_C(1) << plan->target_count) - 1;
    for (; plan->probes < MAX_BOTS && (untried || plan->probes < plan->group_count); plan->probes++)
        untried &= ~(UINT64_C(1) << plan->assignments[plan->probes].target);
    if (untried)
        return problem_set(problem, "a server would have no bot: give at least as many --rooms as "
                                    "there are servers.");
    if (plan->find_capacity)
        plan->stages[0].bots = MIN(MAX(plan->stages[0].bots, plan->probes), (uint32_t)plan->bots);
    return plan->stages[0].bots >= plan->probes ||
           problem_set(problem, "a server%s would have no bot: start with at least %u.",
                       plan_has_groups(plan) ? " or a group" : "", plan->probes);
}

static bool read_names(Plan *plan, Problem *problem)
{
    for (const char *rest = plan->typed.names; *rest; rest += *rest == ',') {
        char name[TYPED_SIZE];
        size_t length = strcspn(rest, ",");
        text_copy(name, length + 1, rest);
        text_trim(name);
        const char *fault = strlen(name) < NAME_SIZE ? text_name_fault(name) : "is too long";
        if (fault)
            return problem_set(problem, "name %u of --names %s.", plan->name_count + 1, fault);
        if (plan->name_count == MAX_NAMES)
            return problem_set(problem, "too many --names: give up to %d.", MAX_NAMES);
        text_copy(plan->names[plan->name_count++], NAME_SIZE, name);
        rest += length;
    }
    return true;
}

/* An empty key, as from a script's unset variable, must not turn the check off. */
static bool read_key(Plan *plan, const Options *options, Problem *problem)
{
    plan->has_key = is_given(options, "server_key");
    return !plan->has_key || key_from_text(plan->typed.key, plan->server_key) ||
           problem_set(problem,
                       "--server-key is not a key: give the %d hexadecimal digits that the server "
                       "prints when it starts.",
                       2 * KEY_BYTES);
}

static bool read_thresholds(Plan *plan, const Options *options, Problem *problem)
{
    for (const OptionFlag *flag = options->flags; flag < options->flags + options->flag_count;
         flag++) {
        bool aborts = strcmp(flag->option->name, "abort_threshold") == 0;
        if ((aborts || strcmp(flag->option->name, "threshold") == 0) &&
            !thresholds_add(&plan->thresholds, flag->text, NULL, aborts, problem))
            return false;
    }
    return true;
}

/* Gives a search something to judge each count by, if the user has not. */
static bool add_search_thresholds(Plan *plan, Problem *problem)
{
    for (uint32_t i = 0; i < plan->thresholds.count; i++)
        if (!threshold_is_on_answer(&plan->thresholds.items[i]))
            return true;
    bool all_idle = true;
    for (uint32_t i = 0; i < plan->group_count; i++)
        all_idle = all_idle && plan->groups[i].behavior == BEHAVIOR_IDLE;
    /* Idle bots send no commands, so they have no latency. */
    const char *on_time = all_idle ? "snapshot_gap_ms.p99<100" : "latency_ms.p99<100";
    /* An overloaded server keeps its latency down by sending half as many snapshots. */
    return thresholds_add(&plan->thresholds, on_time, NULL, false, problem) &&
           thresholds_add(&plan->thresholds, "snapshots.per_bot_second>25", NULL, false, problem);
}

static bool check_merge(const Options *options, Problem *problem)
{
    const OptionGroup *output = &options->desc.groups[PLAN_OUTPUT];
    for (size_t i = 0; i < options->flag_count; i++) {
        const char *name = options->flags[i].option->name;
        if (strcmp(name, "threshold") != 0 &&
            !option_table_find(output->table, output->count, name))
            return problem_set(problem, "--merge runs no bots: leave out %s.",
                               option_name_for(SOURCE_FLAG, name).text);
    }
    return options->argument_count > 0 ||
           problem_set(problem, "name the reports, as in: arcfire-bots --merge a.json b.json");
}

bool plan_complete(Plan *plan, Options *options, Problem *problem)
{
    if (!check_repeats(options, problem) || !check_variables(options, problem))
        return false;
    /* An empty path, as from a script's unset variable, must not turn the comparison off. */
    if (is_given(options, "baseline") && !*plan->baseline_path)
        return problem_set(problem, "--baseline is empty: name the report of an earlier run.");
    if (plan->merge)
        return check_merge(options, problem) && read_thresholds(plan, options, problem);
    return read_groups(plan, options, problem) && targets_read(plan, options, problem) &&
           read_load(plan, options, problem) && assign_bots(plan, problem) &&
           read_names(plan, problem) && read_key(plan, options, problem) &&
           read_thresholds(plan, options, problem) &&
           (!plan->find_capacity || add_search_thresholds(plan, problem));
}
