#include "common/base/option.h"

#include "common/base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { WORD_LIST_BYTES = 384, NUMBER_BYTES = 32, MAX_DECIMALS = 10 };

/* In pairs, so that a word's position is even for off and odd for on. */
static const char *const switch_words[] = {"off",  "on", "no", "yes", "false",
                                           "true", "0",  "1",  NULL};

static int32_t count_words(const char *const *words)
{
    int32_t count = 0;
    while (words[count])
        count++;
    return count;
}

/* The position of the first `length` bytes of `text` among `words`, or -1. */
static int32_t find_word(const char *const *words, const char *text, size_t length)
{
    for (int32_t i = 0; words[i]; i++)
        if (strlen(words[i]) == length && strncasecmp(words[i], text, length) == 0)
            return i;
    return -1;
}

/* Lists the words whose bits are set in `chosen`. */
static void join_words(const char *const *words, uint32_t chosen, const char *between, char *text,
                       size_t size)
{
    text[0] = '\0';
    for (size_t i = 0; words[i]; i++, chosen >>= 1)
        if (chosen & 1)
            text_append(text, size, between, words[i]);
}

static bool refuse_word(const Option *option, const char *lead, Problem *problem)
{
    char list[WORD_LIST_BYTES];
    join_words(option->words, UINT32_MAX, ", ", list, sizeof list);
    return problem_set(problem, "must be %s: %s", lead, list);
}

static int64_t scaled(const Option *option, double written)
{
    return llround(written * MAX(option->scale, 1));
}

static bool parse_switch(const char *text, int32_t *value, Problem *problem)
{
    int32_t position = find_word(switch_words, text, strlen(text));
    *value = position % 2;
    return position >= 0 || problem_set(problem, "must be on or off");
}

static bool parse_number(const Option *option, const char *text, int32_t *value, Problem *problem)
{
    /* Left to itself, strtod would also take "nan", "0x10" and "1e3". */
    size_t length = strspn(text, "+-.0123456789");
    bool is_percent = option->unit && strcmp(option->unit, "PERCENT") == 0;
    bool decimal = length > 0 && (!text[length] || (is_percent && strcmp(text + length, "%") == 0));
    char *end;
    double written = strtod(text, &end);
    bool whole_only = option->scale == 0;
    if (!decimal || end != text + length || written < option->min || written > option->max ||
        (whole_only && strchr(text, '.')))
        return problem_set(problem, "must be a %snumber from %.10g to %.10g",
                           whole_only ? "whole " : "", option->min, option->max);
    *value = (int32_t)scaled(option, written);
    return true;
}

static bool parse_choice(const Option *option, const char *text, int32_t *value, Problem *problem)
{
    *value = find_word(option->words, text, strlen(text));
    return *value >= 0 || refuse_word(option, "one of", problem);
}

static bool parse_set(const Option *option, const char *text, int32_t *value, Problem *problem)
{
    *value = 0;
    if (strcasecmp(text, "none") == 0)
        return true;
    do {
        size_t length = strcspn(text, ", ");
        int32_t position = find_word(option->words, text, length);
        if (position < 0)
            return refuse_word(option, "none, or a list with commas from", problem);
        *value |= 1 << position;
        text += length + strspn(text + length, ", ");
    } while (*text);
    return true;
}

static bool parse_seed(const char *text, void *field, Problem *problem)
{
    errno = 0;
    uint64_t seed = strtoull(text, NULL, 10);
    if (errno || !text[0] || text[strspn(text, "0123456789")])
        return problem_set(problem, "must be a whole number from 0 to %" PRIu64, UINT64_MAX);
    memcpy(field, &seed, sizeof seed);
    return true;
}

static bool parse_text(const Option *option, const char *text, char *field, Problem *problem)
{
    const char *fault = text_fault(text);
    if (fault)
        return problem_set(problem, "must be plain UTF-8 text, but it %s", fault);
    if (strlen(text) >= option->size)
        return problem_set(problem, "must be at most %zu bytes long", option->size - 1);
    text_copy(field, option->size, text);
    return true;
}

bool option_parse(const Option *option, void *values, const char *text, Problem *problem)
{
    char *field = (char *)values + option->offset;
    int32_t value = 0;
    bool parsed = false;
    switch (option->type) {
    case OPTION_SEED:
        return parse_seed(text, field, problem);
    case OPTION_TEXT:
        return parse_text(option, text, field, problem);
    case OPTION_SWITCH:
        parsed = parse_switch(text, &value, problem);
        break;
    case OPTION_NUMBER:
        parsed = parse_number(option, text, &value, problem);
        break;
    case OPTION_CHOICE:
        parsed = parse_choice(option, text, &value, problem);
        break;
    case OPTION_SET:
        parsed = parse_set(option, text, &value, problem);
        break;
    }
    if (parsed)
        memcpy(field, &value, sizeof value);
    return parsed;
}

/* Adds decimals until the text means the same value, so that 0.3 does not come back as 0.2998. */
static void format_number(const Option *option, int32_t value, char *text, size_t size)
{
    double written = (double)value / MAX(option->scale, 1);
    /* Rounding may have put a value at the end of the range just outside it. */
    if (value == scaled(option, option->min) || value == scaled(option, option->max))
        written = CLAMP(written, option->min, option->max);

    char number[NUMBER_BYTES];
    for (int decimals = 0; decimals <= MAX_DECIMALS; decimals++) {
        snprintf(number, sizeof number, "%.*f", decimals, written);
        int32_t again = 0;
        Problem ignored;
        if (parse_number(option, number, &again, &ignored) && again == value)
            break;
    }
    text_copy(text, size, number);
}

void option_format(const Option *option, const void *values, char *text, size_t size)
{
    const char *field = (const char *)values + option->offset;
    uint64_t seed;
    switch (option->type) {
    case OPTION_SWITCH:
        text_copy(text, size, switch_words[option_load(option, values) != 0]);
        break;
    case OPTION_NUMBER:
        format_number(option, option_load(option, values), text, size);
        break;
    case OPTION_CHOICE:
        text_copy(text, size, option->words[option_load(option, values)]);
        break;
    case OPTION_SET:
        join_words(option->words, (uint32_t)option_load(option, values), ",", text, size);
        if (!text[0])
            text_copy(text, size, "none");
        break;
    case OPTION_SEED:
        memcpy(&seed, field, sizeof seed);
        snprintf(text, size, "%" PRIu64, seed);
        break;
    case OPTION_TEXT:
        text_copy(text, size, field);
        break;
    }
}

int32_t option_load(const Option *option, const void *values)
{
    ASSERT(option->type != OPTION_SEED && option->type != OPTION_TEXT);
    int32_t value;
    memcpy(&value, (const char *)values + option->offset, sizeof value);
    return value;
}

static bool admits(const Option *option, int32_t value)
{
    switch (option->type) {
    case OPTION_SWITCH:
        return value == 0 || value == 1;
    case OPTION_NUMBER:
        return value >= scaled(option, option->min) && value <= scaled(option, option->max);
    case OPTION_CHOICE:
        return value >= 0 && value < count_words(option->words);
    case OPTION_SET:
        return value >= 0 && value < INT64_C(1) << count_words(option->words);
    default:
        return false;
    }
}

bool option_store(const Option *option, void *values, int32_t value)
{
    if (!admits(option, value))
        return false;
    memcpy((char *)values + option->offset, &value, sizeof value);
    return true;
}

static size_t value_size(const Option *option)
{
    if (option->type == OPTION_TEXT)
        return option->size;
    return option->type == OPTION_SEED ? sizeof(uint64_t) : sizeof(int32_t);
}

bool option_equal(const Option *option, const void *values, const void *other_values)
{
    const char *a = (const char *)values + option->offset;
    const char *b = (const char *)other_values + option->offset;
    return (option->type == OPTION_TEXT ? strcmp(a, b) : memcmp(a, b, value_size(option))) == 0;
}

void option_copy(const Option *option, void *to, const void *from)
{
    memcpy((char *)to + option->offset, (const char *)from + option->offset, value_size(option));
}

void option_table_reset(const Option *table, size_t count, void *values)
{
    for (const Option *option = table; option < table + count; option++) {
        memset((char *)values + option->offset, 0, value_size(option));
        Problem problem, named;
        if (option->initial && !option_parse(option, values, option->initial, &problem)) {
            problem_set(&named, "the initial value of %s %s", option->name, problem.text);
            panic(named.text, __FILE__, __LINE__);
        }
    }
}

const Option *option_table_find(const Option *table, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(table[i].name, name) == 0)
            return &table[i];
    return NULL;
}
