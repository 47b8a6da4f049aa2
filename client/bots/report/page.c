#include "client/bots/report/page.h"

#include "client/bots/report/chart.h"
#include "client/bots/report/findings.h"
#include "client/bots/report/format.h"
#include "client/bots/report/markup.h"
#include "client/bots/report/page_style.h"
#include "client/bots/report/tables.h"

#include <math.h>

/* clang-format off */
static const Chart charts[] = {
    {"Players", "bots", 0, {{"playing", "bots.playing"}, {"wanted", "bots.requested"}}},
    {"Command latency", "ms", 0,
     {{"p50", "latency_ms.p50"}, {"p99", "latency_ms.p99"}, {"max", "latency_ms.max"}}},
    {"Bandwidth", "kB/s", 1000, {{"down", "bytes.down_per_second"}, {"up", "bytes.up_per_second"}}},
    {"CPU", "% of a core", 0,
     {{"generator", "generator.cpu_percent"}, {"server", "server.cpu_percent"}}},
    {"Server tick time", "ms, out of 16.7", 0,
     {{"mean", "server.tick_ms.mean"}, {"max", "server.tick_ms.max"}}},
    {"Round trip and snapshot gaps", "ms", 0,
     {{"trip p50", "rtt_ms.p50"}, {"trip p99", "rtt_ms.p99"}, {"gap p99", "snapshot_gap_ms.p99"}}},
    {"Snapshot loss", "%", 0, {{"lost", "snapshots.loss_percent"}}},
    {"Generator lag", "ms, saturated above 16.7", 0,
     {{"p50", "generator.lag_ms.p50"}, {"p99", "generator.lag_ms.p99"}}},
};
/* clang-format on */

/* The policy is a second defence: even injected markup could neither run nor fetch anything. */
static void write_head(FILE *out, const json_t *report)
{
    fputs("<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'>\n"
          "<meta name='viewport' content='width=device-width,initial-scale=1'>\n"
          "<meta http-equiv='Content-Security-Policy' "
          "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n<title>Load test: ",
          out);
    markup_text(out, finding_subject(report).text);
    fprintf(out, "</title>\n<style>\n%s</style></head>\n", page_style);
}

static void write_header(FILE *out, const json_t *report)
{
    fputs("<header><div><h1>Load test: <bdi>", out);
    markup_text(out, finding_subject(report).text);
    fputs("</bdi></h1><p>", out);
    markup_text(out, finding_circumstances(report).text);
    bool failed = field_number(report, "exit_code") != EXIT_OK;
    bool saturated = field_is_true(report, "generator.saturated");
    fprintf(out, "</p></div><div class='badge%s'>%s%s</div></header>\n",
            failed || saturated ? " bad" : "", finding_outcome(report),
            saturated && !failed ? ", but not to be trusted" : "");
}

static void write_notice(FILE *out, const char *kind, const char *lead, const char *text)
{
    fprintf(out, "<aside class='%s'><b>%s:</b> ", kind, lead);
    markup_text(out, text);
    fputs("</aside>\n", out);
}

static void write_finding(FILE *out, const Finding *finding)
{
    static const char *const classes[] = {
        [FINDING_RESULT] = "finding", [FINDING_WARNING] = "warning", [FINDING_ALARM] = "alarm"};
    write_notice(out, classes[finding->kind], finding->title, finding->text);
}

static void write_key_figures(FILE *out, const json_t *report)
{
    static const struct {
        const char *label, *path, *unit;
        FigureText (*format)(double figure);
    } figures[] = {
        {"Latency p50", "latency_ms.p50", "ms", format_figure},
        {"Latency p99", "latency_ms.p99", "ms", format_figure},
        {"Snapshots lost", "snapshots.loss_percent", "%", format_figure},
        {"Down, each bot", "bytes.down_per_bot_second", "/s", format_bytes},
        {"Server CPU", "server.cpu_percent", "%", format_figure},
    };
    if (isnan(field_number(report, "capacity.bots")))
        fprintf(out, "<dl><div><dt>Bots joined</dt><dd>%s <small>of %s</small></dd></div>",
                COUNT_AT(report, "bots.joined"), COUNT_AT(report, "bots.requested"));
    else
        fprintf(out, "<dl><div><dt>Capacity</dt><dd>%s <small>bots</small></dd></div>",
                COUNT_AT(report, "capacity.bots"));
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        double figure = field_number(report, figures[i].path);
        if (!isnan(figure))
            fprintf(out, "<div><dt>%s</dt><dd>%s <small>%s</small></dd></div>", figures[i].label,
                    figures[i].format(figure).text, figures[i].unit);
    }
    fputs("</dl>\n", out);
}

static void write_table(FILE *out, const Table *table)
{
    fprintf(out, "<section><h2>%s</h2><table>\n", table->title);
    for (size_t i = 0; i < json_array_size(table->rows); i++) {
        const json_t *row = json_array_get(table->rows, i);
        fputs("<tr>", out);
        for (size_t column = 0; column < json_array_size(row); column++) {
            const char *tag = (table->has_heading ? i : column) == 0 ? "th" : "td";
            fprintf(out, "<%s class='%c'>", tag, table->columns[column]);
            markup_text(out, json_string_value(json_array_get(row, column)));
            fprintf(out, "</%s>", tag);
        }
        fputs("</tr>\n", out);
    }
    fputs("</table></section>\n", out);
}

void page_write(FILE *out, const json_t *report)
{
    write_head(out, report);
    fputs("<body>", out);
    write_header(out, report);
    if (*field_text(report, "failure"))
        write_notice(out, "bad", "Cause", field_text(report, "failure"));
    findings_each(report, write_finding, out);
    write_key_figures(out, report);
    fputs("<div class='cards'>\n", out);
    for (size_t i = 0; i < COUNT_OF(charts); i++)
        chart_draw(out, &charts[i], report);
    fputs("</div><div class='cards'>\n", out);
    tables_each(report, write_table, out);
    fprintf(out,
            "</div><footer>Grey bands are ramps and warm-up. Point at a chart for the figures of "
            "one moment.%s Made by arcfire-bots %s.</footer></body></html>\n",
            field_length(report, "generators") > 0
                ? " A chart's percentiles are those of the generator that fared worst."
                : "",
            field_text(report, "release"));
}
