/* Reads the configuration file.
 *
 * inih finds the sections, comments and keys. It would also split a long line, join an indented
 * one to the one above and cut a password at " ;", and only some builds can be told not to. So it
 * is fed trimmed lines, cut to fit, and each value is taken from the whole line. */
#include "common/options/sources.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "common/options/ini_value.h"
#include "common/options/text_file.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

typedef struct Reader {
    Options *options;
    const char *path;
    char *unread; /* NULL after the last line */
    char *line;
    int line_number;
    int set_on_line[OPTIONS_MAX]; /* by setting; 0 until it is set */
    bool failed;
    Problem problem;
} Reader;

/* inih would drop the key in "[server] port = 1" without a word. */
static bool check_heading(const char *line, Problem *problem)
{
    const char *close = line[0] == '[' ? strchr(line, ']') : NULL;
    const char *after = close ? close + 1 + strspn(close + 1, " \t") : "";
    if (*after && *after != '#' && *after != ';')
        return problem_set(problem, "text follows the [section]; put it on a line of its own");
    return true;
}

static char *feed_line(char *buffer, int size, void *context)
{
    Reader *reader = context;
    if (reader->failed || !reader->unread)
        return NULL;
    reader->line = strsep(&reader->unread, "\n");
    reader->line_number++;
    text_trim(reader->line);
    reader->failed = !check_heading(reader->line, &reader->problem);
    /* One byte short, because inih takes a full buffer for part of a longer line. */
    text_copy(buffer, (size_t)size - 1, reader->line);
    return buffer;
}

static bool check_version(char *rest, Problem *problem)
{
    static const Option version = {.type = OPTION_NUMBER, .min = 1, .max = INT32_MAX};
    IniValue value;
    int32_t number = 0;
    if (!ini_value_read(rest, false, &value, problem) ||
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
static Setting *find_setting(Options *options, const char *section, const char *key)
{
    char joined[2 * OPTION_NAME_BYTES];
    snprintf(joined, sizeof joined, "%s_%s", option_name_from(section, strlen(section)).text, key);
    Setting *setting = options_find(options, joined);
    return setting ? setting : options_find(options, key);
}

/* A secret is never shown, so its owner could not see that it had been cut. */
static void warn_of_doubt(const Reader *reader, const Option *option, IniValue value)
{
    if (value.cut_at_comment && option->secret)
        log_write(LOG_WARNING,
                  "%s:%d: %s ends before the # or ; that starts a comment; put the value in quotes "
                  "to say where it ends",
                  reader->path, reader->line_number, option->name);
    else if (value.kept_marker)
        log_write(LOG_WARNING,
                  "%s:%d: the # or ; is read as part of %s, not as a comment; put the value in "
                  "quotes to say where it ends",
                  reader->path, reader->line_number, option->name);
}

static bool read_key(Reader *reader, const char *section, const char *key, Problem *problem)
{
    char *rest = reader->line + strcspn(reader->line, "=:") + 1;
    if (strcmp(key, "version") == 0)
        return check_version(rest, problem);

    Setting *setting = find_setting(reader->options, section, key);
    if (!setting)
        return problem_set(problem, "unknown key \"%s\"; %s", key,
                           options_suggest(reader->options, SOURCE_FILE, key).text);
    const Option *option = setting->option;
    if (!option_is_file_key(option))
        return problem_set(problem, "%s cannot be set in the file; use the flag %s", option->name,
                           option_name_for(SOURCE_FLAG, option->name).text);
    int *set_on_line = &reader->set_on_line[setting - reader->options->settings];
    if (*set_on_line)
        return problem_set(problem, "%s is already set on line %d; remove one of the two",
                           option->name, *set_on_line);
    *set_on_line = reader->line_number;

    IniValue value;
    Problem why;
    if (!ini_value_read(rest, option->type == OPTION_TEXT, &value, &why))
        return problem_set(problem, "%s %s", option->name, why.text);
    warn_of_doubt(reader, option, value);
    return setting_offer(setting, SOURCE_FILE, value.text, problem);
}

static int on_key(void *context, const char *section, const char *key,
                  __attribute__((unused)) const char *cut_value)
{
    Reader *reader = context;
    OptionName name = option_name_from(key, strlen(key));
    reader->failed = !read_key(reader, section, name.text, &reader->problem);
    return !reader->failed;
}

bool options_read_file(Options *options, const char *path, Problem *problem)
{
    char *text = text_file_read(path, problem);
    if (!text)
        return false;
    Reader reader = {.options = options, .path = path, .unread = text};
    int bad_line = ini_parse_stream(feed_line, &reader, on_key, &reader);
    free(text);

    /* inih reads on past a line that it cannot parse, so that line may be the earlier fault. */
    if (reader.failed && (bad_line == 0 || bad_line == reader.line_number))
        return problem_set(problem, "%s:%d: %s", path, reader.line_number, reader.problem.text);
    if (bad_line != 0)
        return problem_set(problem,
                           "%s:%d: cannot read this line; write key = value, a [section], or a "
                           "comment that starts with # or ;",
                           path, bad_line);
    return true;
}
