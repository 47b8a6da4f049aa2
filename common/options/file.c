#include "common/options/file.h"

#include "common/base/log.h"
#include "common/options/ini_file.h"
#include "common/options/ini_value.h"
#include "common/options/sources.h"

#include <string.h>

typedef struct ConfigFile {
    Options *options;
    const char *path;
    int set_on_line[OPTIONS_MAX]; /* by setting; 0 until it is set */
} ConfigFile;

static bool check_version(char *raw_value, Problem *problem)
{
    static const Option version = {.type = OPTION_NUMBER, .min = 1, .max = INT32_MAX};
    IniValue value;
    int32_t number = 0;
    if (!ini_value_read(raw_value, false, &value, problem) ||
        !option_parse(&version, &number, value.text, problem))
        return problem_set(problem,
                           "version is the number of the file's format; write version = %d",
                           OPTIONS_FILE_VERSION);
    if (number > OPTIONS_FILE_VERSION)
        return problem_set(problem,
                           "the file's format is version %d, but this program reads up to version "
                           "%d; upgrade the program",
                           number, OPTIONS_FILE_VERSION);
    return true;
}

/* Sections are free headings, except that `port` under [http] surely means http_port. */
static OptionSetting *find_setting(Options *options, const char *section, const char *key)
{
    char joined[2 * OPTION_NAME_BYTES];
    snprintf(joined, sizeof joined, "%s_%s", option_name_from(section, strlen(section)).text, key);
    OptionSetting *setting = options_find(options, joined);
    return setting ? setting : options_find(options, key);
}

/* A secret is never shown, so its owner could not see that it had been cut. */
static void warn_if_ambiguous(const char *path, int line_number, const Option *option,
                              IniValue value)
{
    if (value.cut_at_comment && option->secret)
        log_write(LOG_WARNING,
                  "%s:%d: %s ends before the # or ; that starts a comment; put the value in quotes "
                  "to say where it ends",
                  path, line_number, option->name);
    else if (value.kept_marker)
        log_write(LOG_WARNING,
                  "%s:%d: the # or ; is read as part of %s, not as a comment; put the value in "
                  "quotes to say where it ends",
                  path, line_number, option->name);
}

static bool read_entry(void *context, const IniEntry *entry, Problem *problem)
{
    ConfigFile *file = context;
    OptionName name = option_name_from(entry->key, strlen(entry->key));
    const char *key = name.text;
    if (strcmp(key, "version") == 0)
        return check_version(entry->raw_value, problem);

    OptionSetting *setting = find_setting(file->options, entry->section, key);
    if (!setting)
        return problem_set(problem, "unknown key \"%s\"; %s", key,
                           options_suggest(file->options, SOURCE_FILE, key).text);
    const Option *option = setting->option;
    if (!option_is_file_key(option))
        return problem_set(problem, "%s cannot be set in the file; use the flag %s", option->name,
                           option_name_for(SOURCE_FLAG, option->name).text);
    int *set_on_line = &file->set_on_line[setting - file->options->settings];
    if (*set_on_line)
        return problem_set(problem, "%s is already set on line %d; remove one of the two",
                           option->name, *set_on_line);
    *set_on_line = entry->line_number;

    IniValue value;
    Problem why;
    if (!ini_value_read(entry->raw_value, option->type == OPTION_TEXT, &value, &why))
        return problem_set(problem, "%s %s", option->name, why.text);
    warn_if_ambiguous(file->path, entry->line_number, option, value);
    return option_setting_offer(setting, SOURCE_FILE, value.text, problem);
}

bool options_read_file(Options *options, const char *path, Problem *problem)
{
    ConfigFile file = {.options = options, .path = path};
    IniFileDesc desc = {
        .on_entry = read_entry,
        .context = &file,
        .malformed_line_text = "cannot read this line; write key = value, a [section], or a "
                               "comment that starts with # or ;",
    };
    return ini_file_read(path, desc, problem);
}
