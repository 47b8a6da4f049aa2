#include "client/bots/report/progress.h"

#include "client/bots/report/report.h"
#include "client/bots/report/terminal.h"
#include "client/bots/report/words.h"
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

static void print_troubles(const Progress *progress)
{
    if (progress->refused)
        fprintf(progress->out, "  %" PRIu64 " refused", progress->refused);
    if (progress->dropped)
        fprintf(progress->out, "  %" PRIu64 " dropped", progress->dropped);
}

static void print_alarms(FILE *out, const json_t *point)
{
    if (field_number(point, "bots.playing") > 0 && field_number(point, "snapshots.received") == 0)
        fprintf(out, "  %sSERVER SILENT%s", terminal_alarm(out), terminal_calm(out));
    if (field_is_true(point, "generator.saturated"))
        fprintf(out, "  %sGENERATOR LATE%s", terminal_alarm(out), terminal_calm(out));
}

static void print_line(const Progress *progress, const json_t *point)
{
    FILE *out = progress->out;
    fprintf(out, "%5s %-6s %s/%s bots  latency p50 %s p99 %s ms  loss %s%%  down %s/s",
            words_clock(field_number(point, "at_seconds")).text, field_text(point, "phase"),
            COUNT_AT(point, "bots.playing"), COUNT_AT(point, "bots.requested"),
            FIGURE_AT(point, "latency_ms.p50"), FIGURE_AT(point, "latency_ms.p99"),
            FIGURE_AT(point, "snapshots.loss_percent"), BYTES_AT(point, "bytes.down_per_second"));
    if (progress->plan->has_metrics)
        fprintf(out, "  tick %s ms", FIGURE_AT(point, "server.tick_ms.mean"));
    print_troubles(progress);
    print_alarms(out, point);
    fputc('\n', out);
}

static void draw_bar(FILE *out, double share)
{
    fputs("  [", out);
    for (int i = 0; i < BAR_WIDTH; i++)
        fputc(i + 0.5 < share * BAR_WIDTH ? '#' : '.', out);
    fputc(']', out);
}

static void draw_phase(FILE *out, const Moment *moment, const LoadProfile *profile, Micros now)
{
    fprintf(out, "%-10s %s", phase_name(profile->phase), words_clock(seconds_of(moment->at)).text);
    Micros deadline = load_profile_deadline(profile);
    if (deadline != NEVER) {
        draw_bar(out, (double)(now - profile->since) / (double)MAX(deadline - profile->since, 1));
        fprintf(out, "  %s left", words_clock(seconds_of(MAX(deadline - now, 0))).text);
    } else if (profile->phase == PHASE_HOLD) {
        fputs("  Ctrl-C ends the run", out);
    } else {
        fprintf(out, "  to %s bots", words_count(profile->stage.bots).text);
    }
    fputc('\n', out);
}

/* Gives how many lines it drew. */
static int draw_figures(const Progress *progress, const json_t *point)
{
    FILE *out = progress->out;
    fprintf(out, "bots       %s of %s playing", COUNT_AT(point, "bots.playing"),
            COUNT_AT(point, "bots.requested"));
    print_troubles(progress);
    fprintf(out, "\nlatency    p50 %s ms, p99 %s ms, max %s ms; round trip %s ms\n",
            FIGURE_AT(point, "latency_ms.p50"), FIGURE_AT(point, "latency_ms.p99"),
            FIGURE_AT(point, "latency_ms.max"), FIGURE_AT(point, "rtt_ms.p50"));
    fprintf(out, "traffic    %s/s down, %s/s up; %s%% of snapshots lost\n",
            BYTES_AT(point, "bytes.down_per_second"), BYTES_AT(point, "bytes.up_per_second"),
            FIGURE_AT(point, "snapshots.loss_percent"));
    fprintf(out, "generator  %s%% of a core; lag p99 %s ms",
            FIGURE_AT(point, "generator.cpu_percent"), FIGURE_AT(point, "generator.lag_ms.p99"));
    print_alarms(out, point);
    fputc('\n', out);
    if (!progress->plan->has_metrics)
        return 4;
    fprintf(out, "server     %s%% of a core; tick mean %s ms, max %s ms\n",
            FIGURE_AT(point, "server.cpu_percent"), FIGURE_AT(point, "server.tick_ms.mean"),
            FIGURE_AT(point, "server.tick_ms.max"));
    return 5;
}

void progress_show(Progress *progress, const Moment *moment, const LoadProfile *profile, Micros now)
{
    if (!progress->out)
        return;
    progress->refused += moment->digest.counts.refused.count;
    progress->dropped += moment->digest.counts.dropped.count;
    json_t *point = report_of_moment(progress->plan, moment);
    if (progress->live) {
        progress_erase(progress);
        fputs(CLIP_LINES, progress->out);
        draw_phase(progress->out, moment, profile, now);
        progress->lines_drawn = 1 + draw_figures(progress, point);
        fputs(WRAP_LINES, progress->out);
    } else {
        print_line(progress, point);
    }
    fflush(progress->out);
    json_decref(point);
}

void progress_tell_step(Progress *progress, const StageResult *step)
{
    if (!progress->out)
        return;
    progress_erase(progress);
    const Verdict *verdict = &step->verdict;
    fprintf(progress->out, "%s bots %s%s\n", words_count(step->stage.bots).text,
            verdict->fault ? "did not hold: " : "held.", verdict->cause.text);
    fflush(progress->out);
}
