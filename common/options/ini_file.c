/* inih finds the sections, comments and keys. It would also split a long line, join an indented
 * one to the one above and cut a password at " ;", and only some builds can be told not to. So it
 * is fed trimmed lines, cut to fit its buffer, and each value is taken from the whole line. */
#include "common/options/ini_file.h"

#include "common/base/text.h"
#include "common/options/text_file.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

typedef struct IniParser {
    IniFileDesc desc;
    char *unread; /* NULL after the last line */
    char *line;
    int line_number;
    int fault_line; /* the first line refused here or by the caller; 0 until there is one */
    Problem fault;
} IniParser;

static void note_fault(IniParser *parser, const Problem *fault)
{
    if (parser->fault_line)
        return;
    parser->fault_line = parser->line_number;
    parser->fault = *fault;
}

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
    IniParser *parser = context;
    if (!parser->unread || (parser->fault_line && !parser->desc.skip_bad_lines))
        return NULL;
    parser->line = strsep(&parser->unread, "\n");
    parser->line_number++;
    text_trim(parser->line);
    if (parser->desc.on_line)
        parser->desc.on_line(parser->desc.context, parser->line_number, parser->line);
    Problem fault;
    if (!check_heading(parser->line, &fault))
        note_fault(parser, &fault);
    /* One byte short, because inih takes a full buffer for part of a longer line. */
    text_copy(buffer, (size_t)size - 1, parser->line);
    return buffer;
}

static int on_key(void *context, const char *section, const char *key,
                  __attribute__((unused)) const char *cut_value)
{
    IniParser *parser = context;
    /* inih trims only ASCII spaces, and a pasted line may have a no-break space before its =. */
    char trimmed_key[INI_MAX_LINE];
    text_copy(trimmed_key, sizeof trimmed_key, key);
    text_trim(trimmed_key);
    IniEntry entry = {
        .line_number = parser->line_number,
        .section = section,
        .key = trimmed_key,
        .raw_value = parser->line + strcspn(parser->line, "=:") + 1,
    };
    Problem fault;
    if (!parser->desc.on_entry(parser->desc.context, &entry, &fault))
        note_fault(parser, &fault);
    return true;
}

bool ini_file_read(const char *path, IniFileDesc desc, Problem *problem)
{
    char *text = text_file_read(path, problem);
    if (!text)
        return false;
    IniParser parser = {.desc = desc, .unread = text};
    int malformed_line = ini_parse_stream(feed_line, &parser, on_key, &parser);
    free(text);

    /* inih reads on past a line that it cannot parse, so either kind of fault may come first. */
    if (parser.fault_line && (!malformed_line || parser.fault_line <= malformed_line))
        return problem_set(problem, "%s:%d: %s", path, parser.fault_line, parser.fault.text);
    if (malformed_line)
        return problem_set(problem, "%s:%d: %s", path, malformed_line, desc.malformed_line_text);
    return true;
}
