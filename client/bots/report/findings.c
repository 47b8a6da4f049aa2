#include "client/bots/report/findings.h"

#include "client/bots/report/format.h"

#include <string.h>

/* A thread this busy was late by its own work, and not by waiting for a core. */
enum { BUSY_PERCENT = 80 };

bool finding_capacity(const json_t *report, Problem *sentences)
{
    const json_t *capacity = field(report, "capacity");
    if (!json_is_object(capacity))
        return false;
    const char *fault = field_text(capacity, "fault"), *failure = field_text(capacity, "failure");
    FigureText bots = format_count(field_number(capacity, "bots"));
    if (strcmp(fault, "none") == 0)
        problem_set(sentences, "At least %s bots held, and --bots allowed no more.", bots.text);
    else if (strcmp(fault, "interrupted") == 0)
        problem_set(sentences, "At least %s bots held before %s", bots.text, failure);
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

bool finding_saturation(const json_t *report, Problem *sentences)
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
