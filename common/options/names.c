#include "common/options/names.h"

#include "common/base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

OptionName option_name_from(const char *typed, size_t length)
{
    OptionName raw, name;
    text_copy(raw.text, MIN(length + 1, sizeof raw.text), typed);
    text_trim(raw.text);
    text_copy_clean(name.text, sizeof name.text, raw.text);
    for (char *at = name.text; *at; at++)
        *at = (char)(strchr("-. ", *at) ? '_' : tolower((unsigned char)*at));
    return name;
}

OptionName option_name_for(OptionSource source, const char *name)
{
    OptionName spelled;
    if (source == SOURCE_FLAG) {
        snprintf(spelled.text, sizeof spelled.text, "--%s", name);
        for (char *at = strchr(spelled.text, '_'); at; at = strchr(at, '_'))
            *at = '-';
    } else if (source == SOURCE_VARIABLE) {
        snprintf(spelled.text, sizeof spelled.text, OPTIONS_VARIABLE_PREFIX "%s", name);
        for (char *at = spelled.text; *at; at++)
            *at = (char)toupper((unsigned char)*at);
    } else {
        text_copy(spelled.text, sizeof spelled.text, name);
    }
    return spelled;
}

/* Levenshtein's distance: how many letters must be added, dropped or replaced. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t length = strnlen(b, OPTION_NAME_BYTES - 1);
    size_t row[OPTION_NAME_BYTES] = {0};
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (; *a; a++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            size_t replaced = diagonal + (*a != b[j - 1]);
            diagonal = row[j];
            row[j] = MIN(replaced, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

/* A wild guess misleads more than it helps. */
static bool is_plausible(const char *typed, const char *name, size_t distance)
{
    return distance <= MAX(strlen(typed), strlen(name)) / 2 ||
           (strlen(typed) >= 3 && strstr(name, typed));
}

Problem options_suggest(const Options *options, OptionSource source, const char *name)
{
    const char *nearest = NULL;
    size_t shortest = SIZE_MAX;
    for (size_t i = 0; i < options->setting_count; i++) {
        const Option *option = options->settings[i].option;
        bool settable = source == SOURCE_FILE ? option_is_file_key(option)
                                              : source == SOURCE_FLAG || !option->flag_only;
        size_t distance = edit_distance(name, option->name);
        if (settable && distance < shortest && is_plausible(name, option->name, distance)) {
            nearest = option->name;
            shortest = distance;
        }
    }
    Problem remedy;
    if (nearest)
        problem_set(&remedy, "did you mean %s?", option_name_for(source, nearest).text);
    else if (options->desc.name_hint)
        problem_set(&remedy, "%s", options->desc.name_hint);
    else
        problem_set(&remedy, "%s --help lists the options", options->desc.program);
    return remedy;
}
