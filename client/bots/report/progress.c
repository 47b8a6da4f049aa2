#include "client/bots/report/progress.h"

#include "client/bots/report/format.h"
#include "client/bots/report/terminal.h"
#include "client/bots/results/report.h"
#include "common/base/clock.h"

#include <inttypes.h>

/* A line that wrapped on a narrow screen would throw out the count of lines to go back over. */
#define CLIP_LINES "\033[?7l"
#define WRAP_LINES "\033[?7h"

enum { BAR_WIDTH = 30 };

Progress progress_start(const Plan *plan)
{
    FILE *out = plan->quiet || plan->commentary ? NULL : plan_console(plan);
    return (Progress){.plan = plan, .out = out, .live = out && terminal_is_live(out)};
}

void progress_erase(Progress *progress)
{
    if (progress->lines_drawn == 0)
        return;
    fprintf(progress->out, "\r\033[%dA\033[J", progress->lines_drawn);
    fflush(progress->out);
    progress->lines_drawn = 0;
}

static void print_failures(const Progress *progress)
{
    if (progress->refused)
        fprintf(progress->out, "  %" PRIu64 " refused", progress->refused);
    if (progress->dropped)
        fprintf(progress->out, "  %" PRIu64 " dropped", progress->dropped);
}

static void print_warnings(FILE *out, const json_t *figures)
{
    if (field_number(figures, "bots.playing") > 0 &&
        field_number(figures, "snapshots.received") == 0)
        fprintf(out, "  %sSERVER SILENT%s", terminal_warning_start(out), terminal_warning_end(out));
    if (field_is_true(figures, "generator.saturated"))
        fprintf(out, "  %sGENERATOR LATE%s", terminal_warning_start(out),
                terminal_warning_end(out));
}

static void print_line(const Progress *progress, const json_t *figures)
{
    FILE *out = progress->out;
    fprintf(out, "%5s %-6s %s/%s bots  latency p50 %s p99 %s ms  loss %s%%  down %s/s",
            format_clock(field_number(figures, "at_seconds")).text, field_text(figures, "phase"),
            COUNT_AT(figures, "bots.playing"), COUNT_AT(figures, "bots.requested"),
            FIGURE_AT(figures, "latency_ms.p50"), FIGURE_AT(figures, "latency_ms.p99"),
            FIGURE_AT(figures, "snapshots.loss_percent"),
            BYTES_AT(figures, "bytes.down_per_second"));
    if (progress->plan->metrics_count > 0)
        fprintf(out, "  tick %s ms", FIGURE_AT(figures, "server.tick_ms.mean"));
    print_failures(progress);
    print_warnings(out, figures);
    fputc('\n', out);
}

static void draw_bar(FILE *out, double share)
{
    fputs("  [", out);
    for (int i = 0; i < BAR_WIDTH; i++)
        fputc(i + 0.5 < share * BAR_WIDTH ? '#' : '.', out);
    fputc(']', out);
}

static void draw_phase(FILE *out, const SeriesPoint *point, const LoadProfile *profile, Micros now)
{
    fprintf(out, "%-10s %s", phase_name(profile->phase), format_clock(seconds_of(point->at)).text);
    Micros deadline = load_profile_deadline(profile);
    if (deadline != NEVER) {
        draw_bar(out, (double)(now - profile->since) / (double)MAX(deadline - profile->since, 1));
        fprintf(out, "  %s left", format_clock(seconds_of(MAX(deadline - now, 0))).text);
    } else if (profile->phase == PHASE_HOLD) {
        fputs("  Ctrl-C ends the run", out);
    } else {
        fprintf(out, "  to %s bots", format_count(profile->stage.bots).text);
    }
    fputc('\n', out);
}

/* Gives how many lines it drew. */
static int draw_figures(const Progress *progress, const json_t *figures)
{
    FILE *out = progress->out;
    fprintf(out, "bots       %s of %s playing", COUNT_AT(figures, "bots.playing"),
            COUNT_AT(figures, "bots.requested"));
    print_failures(progress);
    fprintf(out, "\nlatency    p50 %s ms, p99 %s ms, max %s ms; round trip %s ms\n",
            FIGURE_AT(figures, "latency_ms.p50"), FIGURE_AT(figures, "latency_ms.p99"),
            FIGURE_AT(figures, "latency_ms.max"), FIGURE_AT(figures, "rtt_ms.p50"));
    fprintf(out, "traffic    %s/s down, %s/s up; %s%% of snapshots lost\n",
            BYTES_AT(figures, "bytes.down_per_second"), BYTES_AT(figures, "bytes.up_per_second"),
            FIGURE_AT(figures, "snapshots.loss_percent"));
    fprintf(out, "generator  %s%% of a core; lag p99 %s ms",
            FIGURE_AT(figures, "generator.cpu_percent"),
            FIGURE_AT(figures, "generator.lag_ms.p99"));
    print_warnings(out, figures);
    fputc('\n', out);
    if (progress->plan->metrics_count == 0)
        return 4;
    fprintf(out, "server     %s%% of a core; tick mean %s ms, max %s ms\n",
            FIGURE_AT(figures, "server.cpu_percent"), FIGURE_AT(figures, "server.tick_ms.mean"),
            FIGURE_AT(figures, "server.tick_ms.max"));
    return 5;
}

void progress_show(Progress *progress, const SeriesPoint *point, const LoadProfile *profile,
                   Micros now)
{
    if (!progress->out)
        return;
    progress->refused += point->digest.counts.refused.count;
    progress->dropped += point->digest.counts.dropped.count;
    json_t *figures = report_of_point(progress->plan, point);
    if (progress->live) {
        progress_erase(progress);
        fputs(CLIP_LINES, progress->out);
        draw_phase(progress->out, point, profile, now);
        progress->lines_drawn = 1 + draw_figures(progress, figures);
        fputs(WRAP_LINES, progress->out);
    } else {
        print_line(progress, figures);
    }
    fflush(progress->out);
    json_decref(figures);
}

void progress_print_step(Progress *progress, uint32_t bots, const LoadVerdict *verdict)
{
    if (!progress->out)
        return;
    progress_erase(progress);
    fprintf(progress->out, "%s bots %s%s\n", format_count(bots).text,
            verdict->fault ? "did not hold: " : "held.", verdict->cause.text);
    fflush(progress->out);
}
