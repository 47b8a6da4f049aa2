#include "client/bots/plan/threshold.h"

#include "common/base/text.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define CHANGE_PREFIX "change."

const char *const part_kind_names[PART_KINDS] = {"stage", "server", "group"};

/* The longer signs come first, as the shorter ones begin them. */
static const struct {
    const char *sign;
    bool below, equal, above;
} comparisons[] = {
    {"<=", true, true, false}, {">=", false, true, true}, {"==", false, true, false},
    {"!=", true, false, true}, {"<", true, false, false}, {">", false, false, true},
};

static bool read_bound(const char *text, Threshold *threshold)
{
    text += strspn(text, " ");
    if (strcasecmp(text, "true") == 0 || strcasecmp(text, "false") == 0) {
        threshold->bound = strcasecmp(text, "true") == 0;
        return true;
    }
    char *end;
    threshold->bound = strtod(text, &end);
    const char *rest = end + strspn(end, " ");
    threshold->is_percent = *rest == '%';
    return end != text && !rest[threshold->is_percent] && isfinite(threshold->bound);
}

static bool read_comparison(const char *text, Threshold *threshold)
{
    for (size_t i = 0; i < COUNT_OF(comparisons); i++) {
        size_t length = strlen(comparisons[i].sign);
        if (strncmp(text, comparisons[i].sign, length) == 0) {
            threshold->below = comparisons[i].below;
            threshold->equal = comparisons[i].equal;
            threshold->above = comparisons[i].above;
            return read_bound(text + length, threshold);
        }
    }
    return false;
}

/* One KIND:WHICH from between the braces. */
static bool read_part(char *text, Threshold *threshold)
{
    char *kind = strsep(&text, ":=");
    if (!text)
        return false;
    text_trim(kind);
    text_trim(text);
    for (int i = 0; i < PART_KINDS; i++) {
        if (strcasecmp(kind, part_kind_names[i]) == 0 && *text && !*threshold->parts[i]) {
            text_copy(threshold->parts[i], THRESHOLD_SIZE, text);
            return true;
        }
    }
    return false;
}

/* Takes the braces out of `text`, wherever in the name they are. */
static bool take_parts(char *text, Threshold *threshold)
{
    char *open = strchr(text, '{'), *close = strchr(text, '}');
    if (!open || !close || close < open)
        return !open && !close;
    *close = '\0';
    for (char *rest = open + 1; rest;)
        if (!read_part(strsep(&rest, ","), threshold))
            return false;
    memmove(open, close + 1, strlen(close + 1) + 1);
    return true;
}

/* Respells p(99.9), as k6 has it, and p99.90 as p99.9. */
static void read_percentile(Threshold *threshold)
{
    char *mark = strstr(threshold->name, "_ms.p"), *end;
    if (!mark)
        return;
    char *digits = mark + strlen("_ms.p");
    bool in_brackets = *digits == '(';
    double percentile = strtod(digits + in_brackets, &end);
    if (!(percentile > 0 && percentile <= 100) || strcmp(end, in_brackets ? ")" : "") != 0)
        return;
    threshold->percentile = percentile;
    snprintf(digits, (size_t)(threshold->name + THRESHOLD_SIZE - digits), "%.10g", percentile);
}

static void read_name(char *name, Threshold *threshold)
{
    for (char *at = name; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    threshold->is_change = strncmp(name, CHANGE_PREFIX, strlen(CHANGE_PREFIX)) == 0;
    text_copy(threshold->name, THRESHOLD_SIZE,
              name + (threshold->is_change ? strlen(CHANGE_PREFIX) : 0));
    read_percentile(threshold);
}

bool threshold_parse(const char *text, Threshold *threshold, Problem *problem)
{
    *threshold = (Threshold){0};
    if (strlen(text) >= THRESHOLD_SIZE)
        return problem_set(problem, "a threshold can be %d bytes long.", THRESHOLD_SIZE - 1);
    text_copy_clean(threshold->text, THRESHOLD_SIZE, text);
    text_trim(threshold->text);
    char rest[THRESHOLD_SIZE];
    text_copy(rest, sizeof rest, threshold->text);
    if (!take_parts(rest, threshold))
        return problem_set(problem,
                           "the threshold \"%s\" has braces that name no part: write {stage:2}, "
                           "{server:HOST:PORT} or {group:NAME}, with * for each.",
                           threshold->text);
    size_t length = strcspn(rest, "<>=! ");
    if (length == 0 || !read_comparison(rest + length + strspn(rest + length, " "), threshold))
        return problem_set(problem,
                           "the threshold \"%s\" is not a comparison: write a figure, one of < <= "
                           "> >= == != and a number with no unit but %%, in quotes, as in "
                           "'latency_ms.p99<100'.",
                           threshold->text);
    rest[length] = '\0';
    read_name(rest, threshold);
    return true;
}

bool thresholds_add(Thresholds *thresholds, const char *text, const char *group, bool aborts,
                    Problem *problem)
{
    if (thresholds->count == MAX_THRESHOLDS)
        return problem_set(problem, "too many thresholds: give up to %d.", MAX_THRESHOLDS);
    Threshold *threshold = &thresholds->items[thresholds->count];
    if (!threshold_parse(text, threshold, problem))
        return false;
    if (group && *threshold->parts[PART_GROUP])
        return problem_set(problem,
                           "a threshold under [group %s] is on that group: take group: out of "
                           "its braces, or move it above the first group.",
                           group);
    if (group)
        text_copy(threshold->parts[PART_GROUP], THRESHOLD_SIZE, group);
    threshold->aborts = aborts;
    thresholds->count++;
    return true;
}

bool threshold_is_on(const Threshold *threshold, const char *section)
{
    size_t length = strlen(section);
    return strncmp(threshold->name, section, length) == 0 &&
           (threshold->name[length] == '.' || !threshold->name[length]);
}

bool threshold_is_on_answer(const Threshold *threshold)
{
    return threshold->is_change || threshold_is_on(threshold, "capacity");
}

bool threshold_admits(const Threshold *threshold, double value)
{
    return (threshold->below && value < threshold->bound) ||
           (threshold->equal && value == threshold->bound) ||
           (threshold->above && value > threshold->bound);
}
