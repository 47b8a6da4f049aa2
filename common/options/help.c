#include "common/options/help.h"

#include "common/options/names.h"

#include <stdarg.h>
#include <string.h>

enum { PAGE_WIDTH = 80, HELP_COLUMN = 28, PHRASE_BYTES = 2048 };

/* A paragraph being filled, a word at a time. */
typedef struct Paragraph {
    FILE *out;
    int indent, column;
} Paragraph;

static bool ends_with(const char *text, char last)
{
    return text[0] && text[strlen(text) - 1] == last;
}

static void add_word(Paragraph *paragraph, const char *word, int length)
{
    if (paragraph->column > paragraph->indent && paragraph->column + 1 + length > PAGE_WIDTH) {
        fputc('\n', paragraph->out);
        paragraph->column = 0;
    }
    int gap = paragraph->column > paragraph->indent ? 1 : paragraph->indent - paragraph->column;
    fprintf(paragraph->out, "%*s%.*s", gap, "", length, word);
    paragraph->column += gap + length;
}

PRINTF_LIKE(2, 3) static void add(Paragraph *paragraph, const char *format, ...)
{
    char phrase[PHRASE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase, sizeof phrase, format, arguments);
    va_end(arguments);
    for (const char *word = phrase; *word; word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        add_word(paragraph, word, (int)length);
        word += length;
    }
}

static void add_accepted_values(Paragraph *paragraph, const Option *option)
{
    if (option->type == OPTION_NUMBER)
        add(paragraph, "From %.10g to %.10g.", option->min, option->max);
    if (option->type != OPTION_CHOICE && option->type != OPTION_SET)
        return;
    add(paragraph, "%s", option->type == OPTION_CHOICE ? "One of:" : "Either none, or any of:");
    for (const char *const *word = option->words; *word; word++)
        add(paragraph, "%s%s", *word, word[1] ? "," : ".");
}

/* Prints the left column, and returns the paragraph that goes beside or below it. */
static Paragraph begin_entry(const char *flag, const char *unit, FILE *out)
{
    int column = fprintf(out, "  %s%s%s", flag, unit[0] ? " " : "", unit);
    if (column + 2 > HELP_COLUMN) {
        fputc('\n', out);
        column = 0;
    }
    return (Paragraph){out, HELP_COLUMN, column};
}

static void print_option(const Option *option, FILE *out)
{
    const char *unit = option->unit ? option->unit : "VALUE";
    Paragraph paragraph = begin_entry(option_name_for(SOURCE_FLAG, option->name).text,
                                      option->type == OPTION_SWITCH ? "" : unit, out);
    add(&paragraph, "%s%s", option->help, ends_with(option->help, '.') ? "" : ".");
    add_accepted_values(&paragraph, option);
    if (option->initial && option->initial[0] && !option->secret) {
        /* As one word, so that it is never split over two lines. */
        char phrase[PHRASE_BYTES];
        snprintf(phrase, sizeof phrase, "Default: %s.", option->initial);
        add_word(&paragraph, phrase, (int)strlen(phrase));
    }
    fputc('\n', out);
}

/* Explains the other spellings, by example: a name of two words shows them best. */
static void print_other_sources(const Options *options, FILE *out)
{
    const char *example = NULL;
    bool has_file = false;
    for (size_t i = 0; i < options->setting_count; i++) {
        const Option *option = options->settings[i].option;
        has_file |= strcmp(option->name, OPTIONS_CONFIG_NAME) == 0;
        if (option_is_file_key(option) && (!example || !strchr(example, '_')))
            example = option->name;
    }
    bool has_variables = options->desc.environment;
    Paragraph paragraph = {.out = out};
    fputc('\n', out);
    add(&paragraph, "To turn a switch off, add =off to its flag.");
    if (example && has_variables)
        add(&paragraph, "A variable can stand for a flag, as %s does for %s; the flag wins.",
            option_name_for(SOURCE_VARIABLE, example).text,
            option_name_for(SOURCE_FLAG, example).text);
    if (example && has_file)
        add(&paragraph, "A key in the --config file, such as %s, counts only if %s sets it.",
            example, has_variables ? "neither" : "no flag");
    fputc('\n', out);
}

void options_print_help(const Options *options, FILE *out)
{
    const OptionsDesc *desc = &options->desc;
    fprintf(out, "Usage: %s %s\n", desc->program, desc->usage ? desc->usage : "[OPTIONS]");
    if (desc->summary) {
        fputc('\n', out);
        add(&(Paragraph){.out = out}, "%s", desc->summary);
        fputc('\n', out);
    }
    for (const OptionGroup *group = desc->groups; group < desc->groups + desc->group_count;
         group++) {
        fprintf(out, "\n%s:\n", group->title);
        for (size_t i = 0; i < group->count; i++)
            print_option(&group->table[i], out);
    }
    fprintf(out, "\n%-*sShow this help.\n", HELP_COLUMN, "  -h, --help");
    fprintf(out, "%-*sShow the version.\n", HELP_COLUMN, "  --version");
    print_other_sources(options, out);
    if (desc->footer)
        fprintf(out, "\n%s%s", desc->footer, ends_with(desc->footer, '\n') ? "" : "\n");
}

void options_print_version(const Options *options, FILE *out)
{
    fprintf(out, "%s %s, protocol %d\n", options->desc.program, ARCFIRE_VERSION,
            options->desc.protocol);
}
