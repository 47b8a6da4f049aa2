#include "common/options/sources.h"

#include "common/base/text.h"

#include <stdlib.h>
#include <string.h>

enum { SHOWN_VALUE_BYTES = 64 };

/* The setting's position, or setting_count if there is none. */
static size_t position_of(const Options *options, const char *name)
{
    size_t i = 0;
    while (i < options->setting_count && strcmp(options->settings[i].option->name, name) != 0)
        i++;
    return i;
}

Setting *options_find(Options *options, const char *name)
{
    size_t position = position_of(options, name);
    return position < options->setting_count ? &options->settings[position] : NULL;
}

bool option_is_file_key(const Option *option)
{
    return !option->flag_only && strcmp(option->name, OPTIONS_CONFIG_NAME) != 0;
}

/* Parses into spare memory, for a value that is overridden. */
static bool check_only(const Option *option, const char *text, Problem *problem)
{
    Option alone = *option;
    alone.offset = 0;
    void *spare = allocate(1, MAX(option->size, sizeof(uint64_t)));
    bool valid = option_parse(&alone, spare, text, problem);
    free(spare);
    return valid;
}

bool setting_offer(Setting *setting, OptionSource source, const char *text, Problem *problem)
{
    const Option *option = setting->option;
    Problem why;
    if (source < setting->source ? check_only(option, text, &why)
                                 : option_parse(option, setting->group->values, text, &why)) {
        setting->source = MAX(setting->source, source);
        return true;
    }
    OptionName name = option_name_for(source, option->name);
    if (option->secret || option->type == OPTION_TEXT)
        return problem_set(problem, "%s %s", name.text, why.text);
    char shown[SHOWN_VALUE_BYTES];
    text_copy_clean(shown, sizeof shown, text);
    return problem_set(problem, "%s cannot be \"%s\": it %s", name.text, shown, why.text);
}

static void add_group(Options *options, const OptionGroup *group)
{
    option_table_reset(group->table, group->count, group->values);
    for (size_t i = 0; i < group->count; i++) {
        const Option *option = &group->table[i];
        ASSERT(options->setting_count < OPTIONS_MAX && !options_find(options, option->name));
        options->settings[options->setting_count++] = (Setting){option, group, SOURCE_INITIAL};
    }
}

static bool read_config(Options *options, Problem *problem)
{
    const Setting *config = options_find(options, OPTIONS_CONFIG_NAME);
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

void options_print_version(const Options *options, FILE *out)
{
    fprintf(out, "%s %s, protocol %d\n", options->desc.program, ARCFIRE_VERSION,
            options->desc.protocol);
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
    if (options->wants_help)
        options_print_help(options, stdout);
    else if (options->wants_version)
        options_print_version(options, stdout);
    return !options->wants_help && !options->wants_version;
}

OptionSource options_source(const Options *options, const char *name)
{
    size_t position = position_of(options, name);
    ASSERT(position < options->setting_count);
    return options->settings[position].source;
}

void options_preset(Options *options, const char *name, const char *text)
{
    Setting *setting = options_find(options, name);
    ASSERT(setting);
    Problem problem;
    if (!setting_offer(setting, SOURCE_PRESET, text, &problem))
        panic(problem.text, __FILE__, __LINE__);
}

const char *options_flag_text(const Options *options, const char *name, size_t nth)
{
    for (size_t i = 0; i < options->flag_count; i++)
        if (strcmp(options->flags[i].option->name, name) == 0 && nth-- == 0)
            return options->flags[i].text;
    return NULL;
}
