#include "client/bots/report/findings.h"

#include "client/bots/report/format.h"
#include "client/bots/verdict/part.h"
#include "common/base/text.h"

#include <string.h>

/* A thread this busy was late by its own work, and not by waiting for a core. */
enum { BUSY_PERCENT = 80 };

const char *finding_outcome(const json_t *report)
{
    if (field_number(report, "exit_code") == EXIT_OK)
        return "Passed";
    return field_is_true(report, "cut_short") ? "Cut short" : "Failed";
}

bool finding_capacity(const json_t *report, Problem *sentences)
{
    const json_t *capacity = field(report, "capacity");
    if (!json_is_object(capacity))
        return false;
    const char *fault = field_text(capacity, "fault"), *failure = field_text(capacity, "failure");
    FigureText bots = format_count(field_number(capacity, "bots"));
    if (field_is_true(report, "cut_short"))
        problem_set(sentences, "None was found, as the search was cut short.");
    else if (strcmp(fault, "none") == 0)
        problem_set(sentences, "At least %s bots held, and --bots allowed no more.", bots.text);
    else
        problem_set(sentences, "%s%s bots held. At %s, %s",
                    strcmp(fault, "generator") == 0 ? "At least " : "", bots.text,
                    COUNT_AT(capacity, "failed_at"), failure);
    return true;
}

/* Returns the figures of the whole run, or else of the stage in which the generator lagged most. */
static const json_t *worst_generator(const json_t *report)
{
    const json_t *worst = field(report, "generator"), *stages = field(report, "stages");
    for (size_t i = 0; i < json_array_size(stages); i++) {
        const json_t *generator = field(json_array_get(stages, i), "generator");
        if (field_number(generator, "lag_ms.p99") > field_number(worst, "lag_ms.p99"))
            worst = generator;
    }
    return worst;
}

static bool finding_saturation(const json_t *report, Problem *sentences)
{
    if (!field_is_true(report, "generator.saturated"))
        return false;
    const json_t *generator = worst_generator(report);
    double cpu_percent = field_number(generator, "cpu_percent");
    bool busy = cpu_percent / field_number(report, "settings.threads") > BUSY_PERCENT;
    problem_set(sentences,
                "The bots themselves ran late, by %s ms at p99, so the times may be theirs and not "
                "the server's. They used %.0f%% of a core: %s",
                FIGURE_AT(generator, "lag_ms.p99"), cpu_percent,
                busy ? "add --threads, or share the bots among more machines."
                     : "something else took the CPU, so give them cores of their own.");
    return true;
}

void findings_each(const json_t *report, void (*show)(FILE *out, const Finding *finding), FILE *out)
{
    Problem sentences;
    if (finding_capacity(report, &sentences))
        show(out, &(Finding){FINDING_RESULT, "Capacity", sentences.text});
    for (size_t i = 0; i < field_length(report, "warnings"); i++)
        show(out, &(Finding){FINDING_WARNING, "Warning",
                             json_string_value(field_item(report, "warnings", i))});
    if (finding_saturation(report, &sentences))
        show(out, &(Finding){FINDING_ALARM, "Generator saturated", sentences.text});
}

Problem finding_subject(const json_t *report)
{
    const json_t *first = field_item(report, "targets", 0);
    const char *name = field_text(first, "name");
    Problem subject;
    if (part_count_servers(report) == 1)
        problem_set(&subject, "%s", *name ? name : field_text(first, "address"));
    else
        problem_set(&subject, "%zu servers", part_count_servers(report));
    return subject;
}

Problem finding_circumstances(const json_t *report)
{
    const json_t *settings = field(report, "settings");
    Problem server = {""}, release = {""}, network = {""}, all;
    if (field_length(report, "targets") == 1)
        problem_set(&server, "%s · ", field_text(field_item(report, "targets", 0), "address"));
    if (*field_text(report, "server_release"))
        problem_set(&release, "release %s · ", field_text(report, "server_release"));
    double lag = field_number(settings, "lag_ms"), jitter = field_number(settings, "jitter_ms");
    double loss = field_number(settings, "loss_percent");
    if (lag + jitter + loss > 0)
        problem_set(&network, "added lag %g ms, jitter %g ms, loss %g%% · ", lag, jitter, loss);
    if (field_length(report, "targets") == 0)
        problem_set(&all, "%s", field_text(report, "started_at"));
    else
        problem_set(&all, "%s%s%s bots · seed %s · %s%s from %s", server.text, release.text,
                    field_text(settings, "behavior"), field_text(settings, "seed"), network.text,
                    format_clock(field_number(report, "elapsed_seconds")).text,
                    field_text(report, "started_at"));
    Problem clean;
    text_copy_clean(clean.text, sizeof clean.text, all.text);
    return clean;
}
