#include "client/bots/report/tables.h"

#include "client/bots/report/format.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>

static json_t *add_row(Table *table)
{
    json_t *row = json_array();
    json_array_append_new(table->rows, row);
    return row;
}

PRINTF_LIKE(2, 3) static void add_cell(json_t *row, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_array_append_new(row, json_vsprintf(format, arguments));
    va_end(arguments);
}

static json_t *add_labelled_row(Table *table, const char *label)
{
    json_t *row = add_row(table);
    add_cell(row, "%s", label);
    return row;
}

static Table table_start(const char *title, const char *columns, const char *const *heading)
{
    Table table = {title, columns, heading != NULL, json_array()};
    json_t *row = heading ? add_row(&table) : NULL;
    for (size_t i = 0; heading && columns[i]; i++)
        add_cell(row, "%s", heading[i]);
    return table;
}

static void add_reasons(Table *table, const char *label, json_t *reasons)
{
    for (void *at = json_object_iter(reasons); at; at = json_object_iter_next(reasons, at)) {
        double count = json_number_value(json_object_iter_value(at));
        if (count > 0)
            add_cell(add_labelled_row(table, label), "%s: %s", json_object_iter_key(at),
                     format_count(count).text);
    }
}

static void add_bot_facts(Table *table, const json_t *report)
{
    const json_t *bots = field(report, "bots");
    if (*field_text(report, "server_release"))
        add_cell(add_labelled_row(table, "server release"), "%s",
                 field_text(report, "server_release"));
    if (field_length(report, "generators") > 0)
        add_cell(add_labelled_row(table, "generators"), "%zu", field_length(report, "generators"));
    add_cell(add_labelled_row(table, "bots"), "%s of %s joined; %s refused, %s dropped",
             COUNT_AT(bots, "joined"), COUNT_AT(bots, "requested"), COUNT_AT(bots, "refused"),
             COUNT_AT(bots, "dropped"));
    add_reasons(table, "refused", field(report, "refusals"));
    add_reasons(table, "dropped", field(report, "drops"));
    if (field_number(bots, "lost_connections") > 0)
        add_cell(add_labelled_row(table, "connections"), "%s lost, %s resumed",
                 COUNT_AT(bots, "lost_connections"), COUNT_AT(bots, "resumed"));
    add_cell(add_labelled_row(table, "measured"), "%.1f s, after %.1f s of warm-up%s",
             field_number(report, "duration_seconds"),
             field_number(report, "warmup.duration_seconds"),
             field_is_true(report, "interrupted") ? "; stopped by a signal" : "");
    add_cell(add_labelled_row(table, "shots"), "%s fired, %s hit", COUNT_AT(report, "shots.fired"),
             COUNT_AT(report, "shots.hit"));
    add_cell(add_labelled_row(table, "snapshots"), "%s per bot-second; %s%% lost, %s decode errors",
             FIGURE_AT(report, "snapshots.per_bot_second"),
             FIGURE_AT(report, "snapshots.loss_percent"),
             COUNT_AT(report, "snapshots.decode_errors"));
    add_cell(add_labelled_row(table, "traffic"), "%s down and %s up per bot-second",
             BYTES_AT(report, "bytes.down_per_bot_second"),
             BYTES_AT(report, "bytes.up_per_bot_second"));
}

static void add_cpu_fact(Table *table, const char *label, const json_t *who)
{
    add_cell(add_labelled_row(table, label), "%s%% of a core, %s us per bot-second",
             FIGURE_AT(who, "cpu_percent"), FIGURE_AT(who, "cpu_us_per_bot_second"));
}

static void add_server_facts(Table *table, const json_t *server)
{
    add_cpu_fact(table, "server CPU", server);
    add_cell(add_labelled_row(table, "server ticks"), "mean %s ms, max %s ms; %s late, %s skipped",
             FIGURE_AT(server, "tick_ms.mean"), FIGURE_AT(server, "tick_ms.max"),
             COUNT_AT(server, "late_ticks"), COUNT_AT(server, "skipped_ticks"));
    add_cell(add_labelled_row(table, "server shots"), "%s fired, %s hit",
             COUNT_AT(server, "shots.fired"), COUNT_AT(server, "shots.hit"));
    add_cell(add_labelled_row(table, "server state"),
             "%s resident; kernel receive drops %s, failed polls %s",
             BYTES_AT(server, "resident_bytes"), COUNT_AT(server, "kernel_receive_drops"),
             COUNT_AT(server, "failed_polls"));
}

static Table facts_table(const json_t *report)
{
    Table table = table_start("Totals", "ll", NULL);
    add_bot_facts(&table, report);
    add_cpu_fact(&table, "generator CPU", field(report, "generator"));
    const json_t *server = field(report, "server");
    if (json_is_object(server))
        add_server_facts(&table, server);
    return table;
}

static Table times_table(const json_t *report)
{
    static const char *const heading[] = {"ms", "p50", "p95", "p99", "max", "samples"};
    static const char *const times[][2] = {
        {"command latency", "latency_ms"},     {"round trip", "rtt_ms"},
        {"snapshot gap", "snapshot_gap_ms"},   {"join", "join_ms"},
        {"generator lag", "generator.lag_ms"}, {"latency in warm-up", "warmup.latency_ms"},
    };
    Table table = table_start("Times", "lrrrrr", heading);
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        const json_t *spread = field(report, times[i][1]);
        if (field_number(spread, "count") == 0)
            continue;
        json_t *row = add_labelled_row(&table, times[i][0]);
        for (size_t column = 1; column < COUNT_OF(heading) - 1; column++)
            add_cell(row, "%s", FIGURE_AT(spread, heading[column]));
        add_cell(row, "%s", COUNT_AT(spread, "count"));
    }
    return table;
}

static void add_outcome_cells(json_t *row, const json_t *figures)
{
    add_cell(row, "%s", COUNT_AT(figures, "bots.joined"));
    add_cell(row, "%s", COUNT_AT(figures, "bots.dropped"));
    add_cell(row, "%s", FIGURE_AT(figures, "latency_ms.p50"));
    add_cell(row, "%s", FIGURE_AT(figures, "latency_ms.p99"));
    add_cell(row, "%s", FIGURE_AT(figures, "snapshots.per_bot_second"));
    add_cell(row, "%s", FIGURE_AT(figures, "snapshots.loss_percent"));
}

static const char *note_on_stage(const json_t *stage)
{
    const char *fault = field_text(stage, "fault");
    if (*fault)
        return strcmp(fault, "none") == 0 ? "held" : fault;
    if (!field_is_true(stage, "completed"))
        return "cut short";
    return field_is_true(stage, "generator.saturated") ? "saturated" : "";
}

static Table stages_table(const json_t *report)
{
    static const char *const heading[] = {"stage",  "bots",    "joined", "dropped", "p50 ms",
                                          "p99 ms", "snaps/s", "loss %", "tick ms", ""};
    Table table = table_start("Stages", "rrrrrrrrrl", heading);
    const json_t *stages = field(report, "stages");
    for (size_t i = 0; json_array_size(stages) > 1 && i < json_array_size(stages); i++) {
        const json_t *stage = json_array_get(stages, i);
        json_t *row = add_row(&table);
        add_cell(row, "%zu", i + 1);
        add_cell(row, "%s", COUNT_AT(stage, "bots.requested"));
        add_outcome_cells(row, stage);
        add_cell(row, "%s", FIGURE_AT(stage, "server.tick_ms.mean"));
        add_cell(row, "%s", note_on_stage(stage));
    }
    return table;
}

static Table targets_table(const json_t *report)
{
    static const char *const heading[] = {"server",  "joined", "dropped", "p50 ms", "p99 ms",
                                          "snaps/s", "loss %", "over",    "name"};
    Table table = table_start("Servers", "lrrrrrrll", heading);
    const json_t *targets = field(report, "targets");
    for (size_t i = 0; json_array_size(targets) > 1 && i < json_array_size(targets); i++) {
        const json_t *target = json_array_get(targets, i);
        json_t *row = add_labelled_row(&table, field_text(target, "address"));
        add_outcome_cells(row, target);
        add_cell(row, "%s", field_text(target, "transport"));
        add_cell(row, "%s", field_text(target, "name"));
    }
    return table;
}

static Table groups_table(const json_t *report)
{
    static const char *const heading[] = {"group",  "joined",  "dropped", "p50 ms",
                                          "p99 ms", "snaps/s", "loss %",  "behavior"};
    Table table = table_start("Groups", "lrrrrrrl", heading);
    for (size_t i = 0; i < field_length(report, "groups"); i++) {
        const json_t *group = field_item(report, "groups", i);
        json_t *row = add_labelled_row(&table, field_text(group, "name"));
        add_outcome_cells(row, group);
        add_cell(row, "%s", field_text(group, "settings.behavior"));
    }
    return table;
}

static void add_change_row(Table *table, const json_t *report, const char *name)
{
    const json_t *change = field(field(report, "baseline.changes"), name);
    double before = field_number(change, "before"), now = field_number(report, name);
    double percent = field_number(change, "percent");
    if (!change || (before == 0 && now == 0))
        return;
    FigureText (*format)(double) =
        json_is_integer(field(report, name)) ? format_count : format_figure;
    json_t *row = add_labelled_row(table, name);
    add_cell(row, "%s", format(before).text);
    add_cell(row, "%s", format(now).text);
    if (isnan(percent))
        add_cell(row, "from 0");
    else
        add_cell(row, "%+.1f%%", percent);
}

/* The JSON has the change in every figure. These are the ones that say how a server fared. */
static Table baseline_table(const json_t *report)
{
    static const char *const heading[] = {"figure", "baseline", "now", "change"};
    /* clang-format off */
    static const char *const names[] = {
        "capacity.bots", "bots.joined", "bots.refused", "bots.dropped", "bots.lost_connections",
        "latency_ms.mean", "latency_ms.p50", "latency_ms.p95", "latency_ms.p99", "latency_ms.max",
        "rtt_ms.p99", "snapshot_gap_ms.p99", "join_ms.p99", "snapshots.per_bot_second",
        "snapshots.loss_percent", "bytes.down_per_bot_second", "bytes.up_per_bot_second",
        "generator.cpu_us_per_bot_second", "server.cpu_us_per_bot_second", "server.relative_cpu",
        "server.tick_ms.mean", "server.tick_ms.max", "server.late_ticks", "server.skipped_ticks",
        "server.resident_bytes",
    };
    /* clang-format on */
    Table table = table_start("Against the baseline", "lrrr", heading);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        add_change_row(&table, report, names[i]);
    return table;
}

static void add_threshold_row(Table *table, const json_t *threshold)
{
    const json_t *value = field(threshold, "value");
    json_t *row = add_labelled_row(table, field_text(threshold, "expression"));
    /* Not rounded, or a near miss would look like a pass. */
    if (json_is_number(value))
        add_cell(row, "%.12g", json_number_value(value));
    else if (json_is_boolean(value))
        add_cell(row, "%s", json_is_true(value) ? "true" : "false");
    else
        add_cell(row, "%s", field(threshold, "unsound") ? "no samples" : "from 0");
    const char *part = field_text(threshold, "part"), *doubt = field_text(threshold, "unsound");
    const char *outcome = *field_text(threshold, "failure") ? "FAILED" : "not judged";
    add_cell(row, "%s%s%s%s%s", field_is_true(threshold, "passed") ? "passed" : outcome,
             *part ? " for " : "", part, *doubt ? ": " : "", doubt);
}

static Table thresholds_table(const json_t *report)
{
    static const char *const heading[] = {"threshold", "value", ""};
    Table table = table_start("Thresholds", "lrl", heading);
    for (size_t i = 0; i < field_length(report, "thresholds"); i++)
        add_threshold_row(&table, field_item(report, "thresholds", i));
    return table;
}

void tables_each(const json_t *report, void (*show)(FILE *out, const Table *table), FILE *out)
{
    static Table (*const makers[])(const json_t *) = {facts_table,     times_table,  stages_table,
                                                      targets_table,   groups_table, baseline_table,
                                                      thresholds_table};
    if (field_number(report, "bots.requested") == 0)
        return;
    for (size_t i = 0; i < COUNT_OF(makers); i++) {
        Table table = makers[i](report);
        if (json_array_size(table.rows) > table.has_heading)
            show(out, &table);
        json_decref(table.rows);
    }
}
