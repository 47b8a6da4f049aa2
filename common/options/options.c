#include "common/options/options.h"

#include "common/options/file.h"
#include "common/options/flags.h"
#include "common/options/sources.h"
#include "common/options/variables.h"

#include <string.h>

static void add_group(Options *options, const OptionGroup *group)
{
    option_table_reset(group->table, group->count, group->values);
    for (size_t i = 0; i < group->count; i++) {
        const Option *option = &group->table[i];
        ASSERT(options->setting_count < OPTIONS_MAX && !options_find(options, option->name));
        options->settings[options->setting_count++] =
            (OptionSetting){option, group, .source = SOURCE_INITIAL};
    }
}

static bool read_config(Options *options, Problem *problem)
{
    const OptionSetting *config = options_find(options, OPTIONS_CONFIG_NAME);
    if (!config)
        return true;
    ASSERT(config->option->type == OPTION_TEXT);
    const char *path = (const char *)config->group->values + config->option->offset;
    return !path[0] || options_read_file(options, path, problem);
}

bool options_read(Options *options, OptionsDesc desc, int argc, char *const *argv, Problem *problem)
{
    ASSERT(desc.max_arguments <= OPTIONS_MAX_ARGUMENTS);
    *options = (Options){.desc = desc};
    for (size_t i = 0; i < desc.group_count; i++)
        add_group(options, &desc.groups[i]);

    /* Strongest first, because a flag or a variable says where the file is. */
    if (!options_read_flags(options, argc, argv, problem))
        return false;
    if (options->wants_help || options->wants_version)
        return true;
    return options_read_variables(options, problem) && read_config(options, problem);
}

bool options_answer(const Options *options)
{
    if (options->wants_help)
        options_print_help(options, stdout);
    else if (options->wants_version)
        options_print_version(options, stdout);
    return options->wants_help || options->wants_version;
}

bool options_start(Options *options, OptionsDesc desc, int argc, char *const *argv, ExitCode *code)
{
    Problem problem;
    if (!options_read(options, desc, argc, argv, &problem)) {
        fprintf(stderr, "%s: %s\n", desc.program, problem.text);
        *code = EXIT_USAGE;
        return false;
    }
    *code = EXIT_OK;
    return !options_answer(options);
}

OptionSource options_source(const Options *options, const char *name)
{
    size_t position = options_position(options, name);
    ASSERT(position < options->setting_count);
    return options->settings[position].source;
}

void options_preset(Options *options, const char *name, const char *text)
{
    OptionSetting *setting = options_find(options, name);
    ASSERT(setting);
    Problem problem;
    if (!option_setting_offer(setting, SOURCE_PRESET, text, &problem))
        panic(problem.text, __FILE__, __LINE__);
}

const char *options_flag_text(const Options *options, const char *name, size_t nth)
{
    for (size_t i = 0; i < options->flag_count; i++)
        if (strcmp(options->flags[i].option->name, name) == 0 && nth-- == 0)
            return options->flags[i].text;
    return NULL;
}
