#include "common/options/file.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "common/options/ini_file.h"
#include "common/options/ini_value.h"
#include "common/options/sources.h"

#include <string.h>

typedef struct ConfigFile {
    Options *options;
    const char *path;
    int set_on_line[OPTIONS_MAX]; /* by setting; 0 until it is set */
    int hidden_on_line[OPTIONS_MAX];
} ConfigFile;

bool options_check_file_version(char *raw_value, int32_t newest, Problem *problem)
{
    static const Option version = {.type = OPTION_NUMBER, .min = 1, .max = INT32_MAX};
    IniValue value;
    int32_t number = 0;
    if (!ini_value_read(raw_value, false, &value, problem) ||
        !option_parse(&version, &number, value.text, problem))
        return problem_set(
            problem, "version is the number of the file's format; write version = %d", newest);
    if (number > newest)
        return problem_set(problem,
                           "the file's format is version %d, but this program reads up to version "
                           "%d; upgrade the program",
                           number, newest);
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

static bool begins_a_name(const Options *options, const char *heading)
{
    OptionName start = option_name_from(heading, strlen(heading));
    size_t length = strlen(start.text);
    for (size_t i = 0; i < options->setting_count; i++) {
        const char *name = options->settings[i].option->name;
        if (strncmp(name, start.text, length) == 0 && name[length] == '_')
            return true;
    }
    return false;
}

/* Release 0.1.0 printed a secret as a comment, which a saved copy of its output still has. */
static void note_hidden_secret(ConfigFile *file, int line_number, const char *comment)
{
    size_t length = strcspn(comment, "=");
    OptionSetting *setting = options_find(file->options, option_name_from(comment, length).text);
    if (setting && setting->option->secret && strstr(comment + length, OPTIONS_HIDDEN))
        file->hidden_on_line[setting - file->options->settings] = line_number;
}

static void read_line(void *context, int line_number, const char *line)
{
    ConfigFile *file = context;
    if (line[0] == '#')
        note_hidden_secret(file, line_number, line + 1);
    if (line[0] != '[' || !file->options->desc.check_heading)
        return;
    char heading[OPTION_NAME_BYTES];
    text_copy(heading, MIN(strcspn(line, "]"), sizeof heading), line + 1);
    if (!begins_a_name(file->options, heading))
        file->options->desc.check_heading(file->path, line_number, heading);
}

static void warn_of_lost_secrets(const ConfigFile *file)
{
    for (size_t i = 0; i < file->options->setting_count; i++) {
        const OptionSetting *setting = &file->options->settings[i];
        if (file->hidden_on_line[i] && setting->source == SOURCE_INITIAL)
            log_write(LOG_WARNING,
                      "%s:%d: there is no %s, because this line is a comment that only says that "
                      "one was hidden; set it, or remove the line",
                      file->path, file->hidden_on_line[i], setting->option->name);
    }
}

static bool read_entry(void *context, const IniEntry *entry, Problem *problem)
{
    ConfigFile *file = context;
    OptionName name = option_name_from(entry->key, strlen(entry->key));
    const char *key = name.text;
    if (strcmp(key, "version") == 0)
        return options_check_file_version(entry->raw_value, OPTIONS_FILE_VERSION, problem);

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
    if (option->secret && strcmp(value.text, OPTIONS_HIDDEN) == 0)
        return setting->source > SOURCE_FILE ||
               problem_set(problem,
                           "%s is " OPTIONS_HIDDEN
                           ", which only stands for one that was not shown; "
                           "write the real one, set %s, or remove the line to have none",
                           option->name, option_name_for(SOURCE_VARIABLE, option->name).text);
    warn_if_ambiguous(file->path, entry->line_number, option, value);
    return option_setting_offer(setting, SOURCE_FILE, value.text, problem);
}

bool options_read_file(Options *options, const char *path, Problem *problem)
{
    ConfigFile file = {.options = options, .path = path};
    IniFileDesc desc = {
        .on_entry = read_entry,
        .on_line = read_line,
        .context = &file,
        .malformed_line_text = "cannot read this line; write key = value, a [section], or a "
                               "comment that starts with # or ;",
    };
    if (!ini_file_read(path, desc, problem))
        return false;
    warn_of_lost_secrets(&file);
    return true;
}
