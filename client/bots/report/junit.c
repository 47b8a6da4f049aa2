#include "client/bots/report/junit.h"

#include "client/bots/report/findings.h"
#include "client/bots/report/markup.h"
#include "client/bots/report/summary.h"
#include "client/bots/stats/field.h"

#include <stdlib.h>

static const char *const lists[] = {"checks", "thresholds"};

static void write_attribute(FILE *out, const char *name, const char *value)
{
    fprintf(out, " %s=\"", name);
    markup_text(out, value);
    fputc('"', out);
}

/* A threshold of a run that was cut short was never judged, and has no failure of its own. */
static bool is_skipped(const json_t *item)
{
    return !field_is_true(item, "passed") && !*field_text(item, "failure");
}

static void write_totals(FILE *out, const json_t *report)
{
    size_t tests = 0, failures = 0, skipped = 0;
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (size_t i = 0; i < field_length(report, lists[list]); i++) {
            const json_t *item = field_item(report, lists[list], i);
            tests++;
            skipped += is_skipped(item);
            failures += !is_skipped(item) && !field_is_true(item, "passed");
        }
    }
    fprintf(out, " name=\"arcfire-bots\" tests=\"%zu\" failures=\"%zu\" errors=\"0\" time=\"%.3f\"",
            tests, failures, field_number(report, "elapsed_seconds"));
    fprintf(out, " skipped=\"%zu\"", skipped);
}

static void write_case(FILE *out, const char *list, const json_t *item)
{
    const char *part = field_text(item, "part");
    Problem name;
    problem_set(&name, "%s%s%s%s", field_text(item, "name"), field_text(item, "expression"),
                *part ? " for " : "", part);
    fprintf(out, "    <testcase classname=\"arcfire-bots.%s\"", list);
    write_attribute(out, "name", name.text);
    fputs(" time=\"0\">", out);
    if (is_skipped(item)) {
        fputs("<skipped", out);
        write_attribute(out, "message", field_text(item, "unsound"));
        fputs("/>", out);
    } else if (!field_is_true(item, "passed")) {
        fputs("<failure", out);
        write_attribute(out, "type",
                        field(item, "fault") ? field_text(item, "fault") : "threshold");
        write_attribute(out, "message", field_text(item, "failure"));
        fputc('>', out);
        markup_text(out, field_text(item, "failure"));
        fputs("</failure>", out);
    }
    fputs("</testcase>\n", out);
}

static void write_property(FILE *out, const char *name, const char *value)
{
    fprintf(out, "      <property name=\"%s\"", name);
    write_attribute(out, "value", value);
    fputs("/>\n", out);
}

static void write_summary(FILE *out, const json_t *report)
{
    char *text;
    size_t size;
    FILE *summary = open_memstream(&text, &size);
    ASSERT(summary);
    summary_print(summary, report);
    fclose(summary);
    fputs("    <system-out>", out);
    markup_text(out, text);
    fputs("</system-out>\n", out);
    free(text);
}

void junit_write(FILE *out, const json_t *report)
{
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite", out);
    write_totals(out, report);
    /* JUnit's timestamp has no time zone. */
    fprintf(out, " timestamp=\"%.19s\">\n    <properties>\n", field_text(report, "started_at"));
    write_property(out, "outcome", finding_outcome(report));
    write_property(out, "release", field_text(report, "release"));
    write_property(out, "server_release", field_text(report, "server_release"));
    fputs("    </properties>\n", out);
    for (size_t list = 0; list < COUNT_OF(lists); list++)
        for (size_t i = 0; i < field_length(report, lists[list]); i++)
            write_case(out, lists[list], field_item(report, lists[list], i));
    write_summary(out, report);
    fputs("  </testsuite>\n</testsuites>\n", out);
}
