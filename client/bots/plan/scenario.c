#include "client/bots/plan/scenario.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "common/options/file.h"
#include "common/options/ini_file.h"
#include "common/options/ini_value.h"
#include "common/options/sources.h"

#include <ctype.h>
#include <string.h>

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789-_"

enum { SCENARIO_VERSION = 1 };

typedef struct Scenario {
    Plan *plan;
    Options *options;
    BotGroup *group; /* whose keys are being read; NULL above the first */
    /* The line of this section on which each option was set. The last is for `server`. */
    int set_on_line[OPTIONS_MAX + 1];
    int bad_heading_line;
    Problem bad_heading;
} Scenario;

static bool add_group(Scenario *scenario, const char *name, Problem *problem)
{
    Plan *plan = scenario->plan;
    if (!isalpha((unsigned char)*name) || name[strspn(name, NAME_CHARACTERS)] ||
        strlen(name) >= GROUP_NAME_SIZE)
        return problem_set(problem,
                           "a group's name is a letter from a to z and up to %d more letters, "
                           "digits, - and _, as in [group mobile]",
                           GROUP_NAME_SIZE - 2);
    for (uint32_t i = 0; i < plan->group_count; i++)
        if (strcmp(plan->groups[i].name, name) == 0)
            return problem_set(problem, "there is already a group %s; rename one", name);
    if (plan->group_count == MAX_GROUPS)
        return problem_set(problem, "too many groups; give up to %d", MAX_GROUPS);

    BotGroup *group = scenario->group = &plan->groups[plan->group_count++];
    *group = plan->defaults;
    group->servers[0] = '\0';
    text_copy(group->name, sizeof group->name, name);
    if (options_source(scenario->options, "name") == SOURCE_INITIAL)
        text_copy(group->prefix, sizeof group->prefix, name);
    memset(scenario->set_on_line, 0, sizeof scenario->set_on_line);
    return true;
}

static bool read_heading(Scenario *scenario, char *heading, Problem *problem)
{
    text_trim(heading);
    for (char *at = heading; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    if (strcmp(heading, "run") == 0)
        return !scenario->group || problem_set(problem, "move [run] above the first group");
    const char *word = strsep(&heading, " \t:.");
    if (strcmp(word, "group") != 0 || !heading)
        return problem_set(problem, "a heading is [run] or [group NAME]");
    heading += strspn(heading, " \t:\"");
    heading[strcspn(heading, "\"")] = '\0';
    return add_group(scenario, heading, problem);
}

/* Headings are read here, since a group need not have any key. */
static void read_line(void *context, int line_number, const char *line)
{
    Scenario *scenario = context;
    if (*line != '[' || scenario->bad_heading_line)
        return;
    char heading[TYPED_SIZE];
    text_copy(heading, MIN(strcspn(line, "]"), sizeof heading), line + 1);
    if (!read_heading(scenario, heading, &scenario->bad_heading))
        scenario->bad_heading_line = line_number;
}

static bool note_line(Scenario *scenario, size_t position, const IniEntry *entry, const char *key,
                      Problem *problem)
{
    int earlier = scenario->set_on_line[position];
    scenario->set_on_line[position] = entry->line_number;
    return !earlier || problem_set(problem, "%s is already set on line %d; remove one of the two",
                                   key, earlier);
}

static bool set_for_group(Scenario *scenario, OptionSetting *setting, const char *text,
                          Problem *problem)
{
    BotGroup *group = scenario->group;
    Option option = *setting->option;
    ptrdiff_t table = setting->group - scenario->options->desc.groups;
    void *values = table == PLAN_NETWORK ? (void *)&group->conditions : group;
    if (strcmp(option.name, "bots") == 0)
        option.offset = offsetof(BotGroup, weight);
    else if (table != PLAN_BOTS && table != PLAN_NETWORK)
        return problem_set(problem, "%s is for the whole run; move it above the first group",
                           option.name);
    else if (setting->source == SOURCE_FLAG)
        log_write(LOG_WARNING, "%s does not apply to the group %s, which sets its own",
                  option_name_for(SOURCE_FLAG, option.name).text, group->name);
    Problem why;
    return option_parse(&option, values, text, &why) ||
           problem_set(problem, "%s %s", option.name, why.text);
}

static bool set_option(Scenario *scenario, OptionSetting *setting, const IniEntry *entry,
                       const char *text, Problem *problem)
{
    Plan *plan = scenario->plan;
    const char *key = setting->option->name;
    bool aborts = strcmp(key, "abort_threshold") == 0;
    if (aborts || strcmp(key, "threshold") == 0)
        return thresholds_add(&plan->thresholds, text,
                              scenario->group ? scenario->group->name : NULL, aborts, problem);
    if (strcmp(key, "stage") == 0 && !scenario->group)
        return load_stages_add(plan->stages, &plan->stage_count, text, problem);
    if (setting->group == &scenario->options->desc.groups[PLAN_OUTPUT] ||
        strcmp(key, "scenario") == 0)
        return problem_set(problem, "%s cannot be set in a scenario; use the flag %s", key,
                           option_name_for(SOURCE_FLAG, key).text);
    if (!note_line(scenario, (size_t)(setting - scenario->options->settings), entry, key, problem))
        return false;
    return scenario->group ? set_for_group(scenario, setting, text, problem)
                           : option_setting_offer(setting, SOURCE_FILE, text, problem);
}

static bool set_servers(Scenario *scenario, const IniEntry *entry, const char *text,
                        Problem *problem)
{
    static const Option servers = {
        .type = OPTION_TEXT, .offset = offsetof(BotGroup, servers), .size = TYPED_SIZE};
    BotGroup *group = scenario->group ? scenario->group : &scenario->plan->defaults;
    Problem why;
    return note_line(scenario, OPTIONS_MAX, entry, "server", problem) &&
           (option_parse(&servers, group, text, &why) ||
            problem_set(problem, "server %s", why.text));
}

/* In a name or a password, a # may be part of the value. */
static bool is_free_text(const OptionSetting *setting)
{
    return setting && setting->option->type == OPTION_TEXT && !setting->option->flag_only;
}

static bool read_entry(void *context, const IniEntry *entry, Problem *problem)
{
    Scenario *scenario = context;
    /* The heading's problem is the one to report. */
    if (scenario->bad_heading_line)
        return true;
    OptionName name = option_name_from(entry->key, strlen(entry->key));
    if (strcmp(name.text, "version") == 0)
        return options_check_file_version(entry->raw_value, SCENARIO_VERSION, problem);
    OptionSetting *setting = options_find(scenario->options, name.text);
    if (!setting && strcmp(name.text, "server") != 0)
        return problem_set(
            problem, "unknown key \"%s\"; the keys are the flags' names without their --, so %s",
            name.text, options_suggest(scenario->options, SOURCE_FLAG, name.text).text);
    IniValue value;
    Problem why;
    if (!ini_value_read(entry->raw_value, is_free_text(setting), &value, &why))
        return problem_set(problem, "%s %s", name.text, why.text);
    return setting ? set_option(scenario, setting, entry, value.text, problem)
                   : set_servers(scenario, entry, value.text, problem);
}

static bool check_groups(const Plan *plan, Problem *problem)
{
    for (const BotGroup *group = plan->groups; group < plan->groups + plan->group_count; group++) {
        Problem why;
        if (!group->weight)
            return problem_set(problem, "%s: [group %s] needs its number of bots, as in bots = 10",
                               plan->scenario_path, group->name);
        if (!group_check(group, &why))
            return problem_set(problem, "%s: in [group %s], %s", plan->scenario_path, group->name,
                               why.text);
    }
    return plan->group_count > 0 ||
           problem_set(problem, "%s has no group of bots; add [group NAME], and bots = 10 under it",
                       plan->scenario_path);
}

bool scenario_read(Plan *plan, Options *options, Problem *problem)
{
    Scenario scenario = {.plan = plan, .options = options};
    IniFileDesc desc = {
        .on_entry = read_entry,
        .on_line = read_line,
        .context = &scenario,
        .malformed_line_text = "cannot read this line; write key = value, [group NAME], or a "
                               "comment that starts with # or ;",
    };
    if (!ini_file_read(plan->scenario_path, desc, problem))
        return false;
    if (scenario.bad_heading_line)
        return problem_set(problem, "%s:%d: %s", plan->scenario_path, scenario.bad_heading_line,
                           scenario.bad_heading.text);
    return check_groups(plan, problem);
}
