#include "common/options/sources.h"

#include "common/base/text.h"

#include <stdlib.h>
#include <string.h>

enum { SHOWN_VALUE_BYTES = 64 };

size_t options_position(const Options *options, const char *name)
{
    size_t i = 0;
    while (i < options->setting_count && strcmp(options->settings[i].option->name, name) != 0)
        i++;
    return i;
}

OptionSetting *options_find(Options *options, const char *name)
{
    size_t position = options_position(options, name);
    return position < options->setting_count ? &options->settings[position] : NULL;
}

/* Parses into spare memory, for a value that is overridden. */
static bool check_only(OptionSetting *setting, OptionSource source, const char *text,
                       Problem *problem)
{
    Option alone = *setting->option;
    const char *in_force = (const char *)setting->group->values + alone.offset;
    alone.offset = 0;
    void *spare = allocate(1, MAX(alone.size, sizeof(uint64_t)));
    bool valid = option_parse(&alone, spare, text, problem);
    setting->overrides_file |=
        valid && source == SOURCE_FILE && !option_equal(&alone, spare, in_force);
    free(spare);
    return valid;
}

bool option_setting_offer(OptionSetting *setting, OptionSource source, const char *text,
                          Problem *problem)
{
    const Option *option = setting->option;
    Problem why;
    if (source < setting->source ? check_only(setting, source, text, &why)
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
