#include "common/options/flags.h"

#include "common/base/text.h"
#include "common/options/sources.h"

#include <string.h>

typedef struct UnreadArguments {
    char *const *next, *const *end;
} UnreadArguments;

static bool is_flag(const char *word)
{
    return word[0] == '-' && word[1] != '\0';
}

/* Someone who asks for help gets it, whatever else is wrong with the line. */
static void find_requests(Options *options, UnreadArguments words)
{
    for (; words.next < words.end && strcmp(*words.next, "--") != 0; words.next++) {
        const char *word = *words.next;
        options->wants_help |= strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
        options->wants_version |= strcmp(word, "--version") == 0;
    }
}

/* The text after the flag's =, or else the next word. NULL if the value is missing. */
static const char *take_value(const Option *option, const char *flag, UnreadArguments *words)
{
    const char *equals = strchr(flag, '=');
    if (equals)
        return equals + 1;
    if (option->type == OPTION_SWITCH)
        return "on";
    if (words->next == words->end || strncmp(*words->next, "--", 2) == 0)
        return NULL;
    return *words->next++;
}

static bool read_flag(Options *options, const char *flag, UnreadArguments *words, Problem *problem)
{
    size_t dashes = flag[1] == '-' ? 2 : 1;
    size_t length = strcspn(flag + dashes, "=");
    OptionName name = option_name_from(flag + dashes, length);
    OptionSetting *setting = dashes == 2 ? options_find(options, name.text) : NULL;
    if (!setting) {
        /* Only the name is shown: the value may be a password. */
        OptionName shown = option_name_for(SOURCE_FLAG, name.text);
        return problem_set(problem, "unknown option %s; %s", shown.text + 2 - dashes,
                           options_suggest(options, SOURCE_FLAG, name.text).text);
    }

    const char *text = take_value(setting->option, flag, words);
    if (!text) {
        OptionName spelled = option_name_for(SOURCE_FLAG, name.text);
        return problem_set(problem, "%s needs a value, as in %s=%s", spelled.text, spelled.text,
                           setting->option->unit ? setting->option->unit : "VALUE");
    }
    if (options->flag_count == OPTIONS_MAX_FLAGS)
        return problem_set(problem, "too many options; give at most %d", OPTIONS_MAX_FLAGS);
    options->flags[options->flag_count++] = (OptionFlag){setting->option, text};
    return option_setting_offer(setting, SOURCE_FLAG, text, problem);
}

/* A stray word is most often meant as part of the flag before it. */
static bool refuse_argument(const Options *options, const char *word, const Option *previous,
                            Problem *problem)
{
    char shown[OPTION_NAME_BYTES];
    text_copy_clean(shown, sizeof shown, word);
    if (previous && previous->secret)
        return problem_set(problem, "unexpected argument after %s; quote a value that has spaces",
                           option_name_for(SOURCE_FLAG, previous->name).text);
    if (previous && previous->type == OPTION_SWITCH)
        return problem_set(problem, "unexpected argument \"%s\"; to set a switch, write %s=off",
                           shown, option_name_for(SOURCE_FLAG, previous->name).text);
    return problem_set(problem, "unexpected argument \"%s\"; %s --help shows the usage", shown,
                       options->desc.program);
}

bool options_read_flags(Options *options, int argc, char *const *argv, Problem *problem)
{
    UnreadArguments words = {argv + MIN(argc, 1), argv + argc};
    find_requests(options, words);
    if (options->wants_help || options->wants_version)
        return true;

    bool flags_ended = false, valid = true;
    const Option *previous = NULL;
    Problem later;
    while (words.next < words.end) {
        const char *word = *words.next++;
        Problem *fault = valid ? problem : &later;
        if (!flags_ended && strcmp(word, "--") == 0) {
            flags_ended = true;
        } else if (!flags_ended && is_flag(word)) {
            valid = read_flag(options, word, &words, fault) && valid;
            previous = valid ? options->flags[options->flag_count - 1].option : NULL;
        } else if (options->argument_count < options->desc.max_arguments) {
            options->arguments[options->argument_count++] = word;
            previous = NULL;
        } else {
            valid = refuse_argument(options, word, previous, fault);
        }
    }
    return valid;
}
