#include "client/bots/verdict/validation.h"

#include "client/bots/stats/field.h"
#include "client/bots/stats/figures.h"
#include "common/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void add_to_list(Problem *list, const char *item)
{
    text_append(list->text, sizeof list->text, ", ", item);
}

static bool check_part(const Threshold *threshold, PartKind kind, const json_t *report,
                       Problem *problem)
{
    const char *name = threshold->parts[kind];
    size_t count = part_count(report, kind);
    bool is_every = strcmp(name, EVERY_PART) == 0;
    if (kind == PART_STAGE && *name && field_is_true(report, "settings.find_capacity"))
        return (is_every && !threshold_is_on_answer(threshold)) ||
               problem_set(problem, "a search has no fixed stages: take stage: out of the braces");
    if (!*name || (is_every ? count : part_position(report, kind, name)) > 0)
        return true;
    if (count == 0)
        return problem_set(problem, "there are no groups without a --scenario");
    if (kind == PART_STAGE)
        return problem_set(problem, "the stages are numbered from 1 to %zu", count);
    Problem names = {""};
    for (size_t i = 0; i < count; i++)
        add_to_list(&names,
                    field_text(field_item(report, part_lists[kind], i), part_name_fields[kind]));
    return problem_set(problem, "it names no one %s of these: %s", part_kind_names[kind],
                       names.text);
}

static bool refuse_name(const Threshold *threshold, json_t *figures, Problem *problem)
{
    char section[THRESHOLD_SIZE];
    text_copy(section, sizeof section, threshold->name);
    while (*section && !json_is_object(field(figures, section))) {
        char *dot = strrchr(section, '.');
        *(dot ? dot : section) = '\0';
    }
    json_t *object = *section ? field(figures, section) : figures;
    Problem names = {""};
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        add_to_list(&names, json_object_iter_key(at));
    return problem_set(problem, "there is no such figure. %s has: %s%s",
                       *section ? section : "The report", names.text,
                       field(object, "p99") ? ", and any other percentile up to p100" : "");
}

static bool is_figure(const Threshold *threshold, const json_t *figures)
{
    char name[THRESHOLD_SIZE];
    text_copy(name, sizeof name, threshold->name);
    /* Whatever has one percentile has them all. */
    if (threshold->percentile > 0) {
        char *digits = strstr(name, "_ms.p") + strlen("_ms.p");
        text_copy(digits, (size_t)(name + sizeof name - digits), "99");
    }
    const json_t *figure = field(figures, name);
    return figure && !json_is_object(figure);
}

static bool check_name(const Threshold *threshold, const json_t *report, Problem *problem)
{
    bool of_group = *threshold->parts[PART_GROUP], of_server = *threshold->parts[PART_SERVER];
    if (threshold_is_on(threshold, "server") && !json_is_object(field(report, "server")))
        return problem_set(problem, "it needs the server's own figures: add --metrics");
    if (threshold_is_on(threshold, "capacity") && !field_is_true(report, "settings.find_capacity"))
        return problem_set(problem, "only a search has a capacity: add --find-capacity");

    json_t *figures = figures_blank(
        (PartShape){.has_generator = !of_group && !of_server, .has_server = !of_group});
    if (!of_group && !of_server && field_is_true(report, "settings.find_capacity"))
        field_set_count(figures, "capacity.bots", 0);
    if (*threshold->parts[PART_STAGE])
        field_set_count(figures, "bots.failed", 0);
    bool known = is_figure(threshold, figures) || refuse_name(threshold, figures, problem);
    json_decref(figures);
    return known;
}

static bool check_threshold(Criteria criteria, const Threshold *threshold, const json_t *report,
                            Problem *problem)
{
    if (*threshold->parts[PART_GROUP] && *threshold->parts[PART_SERVER])
        return problem_set(problem, "name a server or a group, and not both");
    for (int kind = 0; kind < PART_KINDS; kind++)
        if (!check_part(threshold, (PartKind)kind, report, problem))
            return false;
    if (!check_name(threshold, report, problem))
        return false;
    if (threshold->is_change)
        return criteria.baseline ||
               problem_set(problem, "it needs an earlier report to compare with: add --baseline");
    return !threshold->is_percent || reading_has_share(threshold) ||
           strstr(threshold->name, "_percent") ||
           problem_set(problem, "that figure is no share of anything: take the %% away");
}

bool criteria_check(Criteria criteria, const json_t *report, Problem *problem)
{
    for (uint32_t i = 0; i < criteria.thresholds->count; i++) {
        const Threshold *threshold = &criteria.thresholds->items[i];
        Problem why;
        if (!check_threshold(criteria, threshold, report, &why))
            return problem_set(problem, "the threshold \"%s\": %s.", threshold->text, why.text);
    }
    return true;
}
