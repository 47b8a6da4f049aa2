#include "client/bots/plan/threshold.h"

#include "client/bots/stats/field.h"
#include "common/base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The longer signs come first, as the shorter ones begin them. */
static const struct {
    const char *sign;
    bool below, equal, above;
} comparisons[] = {
    {"<=", true, true, false}, {">=", false, true, true}, {"==", false, true, false},
    {"!=", true, false, true}, {"<", true, false, false}, {">", false, false, true},
};

static bool read_bound(const char *text, double *bound)
{
    text += strspn(text, " ");
    if (strcmp(text, "true") == 0 || strcmp(text, "false") == 0) {
        *bound = *text == 't';
        return true;
    }
    char *end;
    *bound = strtod(text, &end);
    return end != text && !*end && isfinite(*bound);
}

static bool read_comparison(const char *text, Threshold *threshold)
{
    for (size_t i = 0; i < COUNT_OF(comparisons); i++) {
        size_t length = strlen(comparisons[i].sign);
        if (strncmp(text, comparisons[i].sign, length) == 0) {
            threshold->below = comparisons[i].below;
            threshold->equal = comparisons[i].equal;
            threshold->above = comparisons[i].above;
            return read_bound(text + length, &threshold->bound);
        }
    }
    return false;
}

bool threshold_parse(const char *text, Threshold *threshold, Problem *problem)
{
    text_copy_clean(threshold->text, sizeof threshold->text, text);
    text_trim(threshold->text);
    size_t length = strcspn(threshold->text, "<>=! ");
    text_copy(threshold->name, length + 1, threshold->text);
    const char *rest = threshold->text + length;
    if (length > 0 && strlen(text) < THRESHOLD_SIZE &&
        read_comparison(rest + strspn(rest, " "), threshold))
        return true;
    return problem_set(problem,
                       "--threshold \"%s\" is not a comparison: write a figure, one of < <= > >= "
                       "== != and a number with no unit, in quotes, as in 'latency_ms.p99<100'.",
                       threshold->text);
}

static void list_keys(json_t *object, char *list, size_t size)
{
    size_t used = 0;
    for (void *at = json_object_iter(object); at && used < size;
         at = json_object_iter_next(object, at))
        used += (size_t)snprintf(list + used, size - used, "%s%s", used ? ", " : "",
                                 json_object_iter_key(at));
}

bool threshold_check_name(const Threshold *threshold, json_t *figures, Problem *problem)
{
    const json_t *figure = field(figures, threshold->name);
    if (figure && !json_is_object(figure))
        return true;

    char section[THRESHOLD_SIZE];
    text_copy(section, sizeof section, threshold->name);
    while (*section && !json_is_object(field(figures, section))) {
        char *dot = strrchr(section, '.');
        *(dot ? dot : section) = '\0';
    }
    char names[sizeof problem->text] = "";
    list_keys(*section ? field(figures, section) : figures, names, sizeof names);
    return problem_set(problem, "--threshold: no figure is called \"%s\". %s has: %s.",
                       threshold->name, *section ? section : "The report", names);
}

bool threshold_is_met(const Threshold *threshold, const json_t *figures)
{
    double value = field_number(figures, threshold->name);
    return (threshold->below && value < threshold->bound) ||
           (threshold->equal && value == threshold->bound) ||
           (threshold->above && value > threshold->bound);
}
