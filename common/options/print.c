#include "common/options/print.h"

#include "common/base/log.h"
#include "common/options/ini_value.h"

enum { VALUE_BYTES = 512 };

static const char *const source_names[] = {
    [SOURCE_INITIAL] = "by default", [SOURCE_PRESET] = "from the preset",
    [SOURCE_FILE] = "from the file", [SOURCE_VARIABLE] = "from a variable",
    [SOURCE_FLAG] = "from a flag",
};

static void print_setting(const OptionSetting *setting, FILE *out)
{
    const Option *option = setting->option;
    const void *values = setting->group->values;
    char text[VALUE_BYTES];
    option_format(option, values, text, sizeof text);

    bool is_unset = !option->initial && setting->source == SOURCE_INITIAL;
    fprintf(out, "%s%s %s", setting->source < SOURCE_FILE ? "# " : "", option->name,
            is_unset ? "is not set" : "= ");
    if (option->secret && text[0])
        fputs(OPTIONS_HIDDEN, out);
    else if (!is_unset && option->type == OPTION_TEXT)
        ini_value_write((const char *)values + option->offset, out);
    else if (!is_unset)
        fputs(text, out);
    if (setting->source != SOURCE_INITIAL)
        fprintf(out, "  # %s", source_names[setting->source]);
    fputc('\n', out);
}

void options_print_ini(const Options *options, FILE *out)
{
    fprintf(out, "version = %d\n", OPTIONS_FILE_VERSION);
    const char *title = NULL;
    for (size_t i = 0; i < options->setting_count; i++) {
        const OptionSetting *setting = &options->settings[i];
        if (!option_is_file_key(setting->option))
            continue;
        if (setting->group->title != title)
            fprintf(out, "\n# %s\n", setting->group->title);
        title = setting->group->title;
        print_setting(setting, out);
    }
}

void options_log(const Options *options)
{
    for (size_t i = 0; i < options->setting_count; i++) {
        const OptionSetting *setting = &options->settings[i];
        const Option *option = setting->option;
        if (option->flag_only ||
            (setting->group != options->desc.groups && setting->source == SOURCE_INITIAL))
            continue;
        char text[VALUE_BYTES];
        option_format(option, setting->group->values, text, sizeof text);
        const char *shown = option->secret ? OPTIONS_HIDDEN : text;
        bool unset = !text[0] || (!option->initial && setting->source == SOURCE_INITIAL);
        log_write(LOG_INFO, "setting %s = %s (%s)", option->name, unset ? "(none)" : shown,
                  source_names[setting->source]);
    }
}
