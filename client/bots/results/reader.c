#include "client/bots/results/reader.h"

#include "client/bots/results/report.h"
#include "client/bots/stats/field.h"
#include "common/base/text.h"
#include "common/options/text_file.h"

#include <stdlib.h>
#include <string.h>

/* Jansson bounds the depth, at 2,048. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void clean_texts(json_t *json)
{
    if (json_is_string(json) && text_fault(json_string_value(json))) {
        json_t *clean = text_json(json_string_value(json));
        json_string_set(json, json_string_value(clean));
        json_decref(clean);
    }
    for (size_t i = 0; i < json_array_size(json); i++)
        clean_texts(json_array_get(json, i));
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at))
        clean_texts(json_object_iter_value(at));
}

static bool check_report(const char *name, const json_t *report, Problem *problem)
{
    double version = field_number(report, "version");
    if (version > REPORT_VERSION && field(report, "exit_code"))
        return problem_set(problem,
                           "%.300s is a report of version %.0f, and this program reads version %d: "
                           "upgrade it.",
                           name, version, REPORT_VERSION);
    return (version == REPORT_VERSION && json_is_number(field(report, "exit_code")) &&
            json_is_number(field(report, "bots.requested")) &&
            json_is_object(field(report, "settings"))) ||
           problem_set(problem, "%.300s is not a report: give a file that --json wrote.", name);
}

static int line_at(const char *text, const char *at)
{
    int line = 1;
    for (; text < at; text++)
        line += *text == '\n';
    return line;
}

static bool parse_reports(const char *name, const char *text, json_t *reports, Problem *problem)
{
    const char *rest = text + strspn(text, " \t\n");
    if (!*rest)
        return problem_set(problem, "%.300s is empty: see whether its run finished.", name);
    for (; *rest; rest += strspn(rest, " \t\n")) {
        if (json_array_size(reports) == MOST_REPORTS)
            return problem_set(problem, "too many reports: give up to %d.", MOST_REPORTS);
        json_error_t error;
        json_t *report = json_loads(rest, JSON_DISABLE_EOF_CHECK, &error);
        if (!report)
            return problem_set(problem,
                               "%.200s:%d is not JSON (%s): give a file that holds only what "
                               "--json wrote.",
                               name, line_at(text, rest) + MAX(error.line, 1) - 1, error.text);
        json_array_append_new(reports, report);
        if (!check_report(name, report, problem))
            return false;
        clean_texts(report);
        rest += error.position;
    }
    return true;
}

bool reports_read(const char *path, json_t *reports, Problem *problem)
{
    bool is_input = strcmp(path, "-") == 0;
    char *text =
        text_file_read_up_to(is_input ? "/dev/stdin" : path, REPORT_FILE_MOST_BYTES, problem);
    bool read = text && parse_reports(is_input ? "standard input" : path, text, reports, problem);
    free(text);
    return read;
}

json_t *report_read(const char *path, Problem *problem)
{
    json_t *reports = json_array();
    bool read = reports_read(path, reports, problem) &&
                (json_array_size(reports) == 1 ||
                 problem_set(problem, "%.300s holds %zu reports: make them one with --merge.", path,
                             json_array_size(reports)));
    json_t *report = read ? json_incref(json_array_get(reports, 0)) : NULL;
    json_decref(reports);
    return report;
}
