/* arcfire-bots: headless players, for company and for load. Every way out of it goes through a
 * report, so that the exit code, the summary and the files always agree. */
#include "client/bots/load/loop.h"
#include "client/bots/load/machine.h"
#include "client/bots/plan/plan_reader.h"
#include "client/bots/plan/targets.h"
#include "client/bots/report/files.h"
#include "client/bots/report/summary.h"
#include "client/bots/results/merge.h"
#include "client/bots/results/reader.h"
#include "client/bots/results/report.h"
#include "client/bots/stats/field.h"
#include "client/bots/verdict/baseline.h"
#include "client/bots/verdict/validation.h"
#include "client/bots/verdict/verdict.h"
#include "common/base/log.h"
#include "common/base/text.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct LoadTest {
    Plan plan;
    Options options;
    ReportFiles files;
    json_t *baseline;
} LoadTest;

static void print_cause(const char *cause)
{
    Problem clean;
    text_copy_clean(clean.text, sizeof clean.text, cause);
    fprintf(stderr, "arcfire-bots: %s\n", text_fault(cause) ? clean.text : cause);
}

/* Leaves a failure in the report files, in place of whatever an earlier run left there. */
static void replace_reports(LoadTest *test, LoadFault fault, const char *cause)
{
    static const Thresholds none;
    LoadVerdict why = {.fault = fault};
    problem_set(&why.cause, "%s", cause);
    json_t *report = report_of_nothing(why);
    verdict_add((Criteria){.thresholds = &none}, report);
    report_files_replace(&test->files, report);
    json_decref(report);
}

static ExitCode refuse(LoadTest *test, const Problem *problem)
{
    replace_reports(test, FAULT_USAGE, problem->text);
    print_cause(problem->text);
    return EXIT_USAGE;
}

static Criteria criteria_of(const LoadTest *test)
{
    return (Criteria){&test->plan.thresholds, test->baseline};
}

/* `report` shows which figures and parts the thresholds can name. */
static bool prepare_criteria(LoadTest *test, const json_t *report, Problem *problem)
{
    if (*test->plan.baseline_path) {
        test->baseline = report_read(test->plan.baseline_path, problem);
        if (!test->baseline ||
            !baseline_add_thresholds(test->baseline, report, &test->plan.thresholds, problem))
            return false;
        baseline_complete(test->baseline);
    }
    return criteria_check(criteria_of(test), report, problem);
}

/* Takes the report's reference. */
static ExitCode publish(LoadTest *test, json_t *report)
{
    verdict_add(criteria_of(test), report);
    report_files_write(&test->files, report);
    ExitCode code = (ExitCode)field_number(report, "exit_code");
    if (!test->plan.no_summary && field_number(report, "bots.joined") > 0)
        summary_print(plan_console(&test->plan), report);
    if (!test->plan.no_summary && code != EXIT_OK)
        print_cause(field_text(report, "failure"));
    json_decref(report);
    return code;
}

static ExitCode merge(LoadTest *test)
{
    Problem problem;
    json_t *report = merge_files(test->options.arguments, test->options.argument_count, &problem);
    if (report && prepare_criteria(test, report, &problem))
        return publish(test, report);
    json_decref(report);
    return refuse(test, &problem);
}

static ExitCode play(LoadTest *test, Results *results)
{
    Problem problem;
    json_t *outline = report_so_far(results);
    bool valid = prepare_criteria(test, outline, &problem);
    json_decref(outline);
    if (!valid)
        return refuse(test, &problem);
    if (!targets_resolve(&test->plan, &problem) || !machine_prepare(&test->plan, &problem) ||
        !loop_run(results, criteria_of(test), &problem))
        results_cut_short(results, FAULT_SETUP, "%s", problem.text);
    targets_destroy(&test->plan);
    return publish(test, report_of_run(results));
}

static ExitCode carry_out(LoadTest *test)
{
    if (!test->plan.merge)
        loop_hold_signals();
    replace_reports(test, FAULT_INTERRUPTED,
                    "the run has not finished: it is still going, or it was killed.");
    if (test->plan.merge)
        return merge(test);
    Results *results = results_create(&test->plan);
    ExitCode code = play(test, results);
    results_destroy(results);
    return code;
}

static ExitCode run(LoadTest *test, int argc, char **argv)
{
    OptionGroup tables[PLAN_TABLES];
    OptionsDesc desc = plan_describe(&test->plan, tables);
    desc.environment = environ;
    Options *options = &test->options;
    Problem problem, of_files;
    bool valid = options_read(options, desc, argc, argv, &problem);
    if (options_answer(options))
        return EXIT_OK;
    if (test->plan.no_summary)
        log_set_level(LOG_ERROR);
    valid = valid && plan_complete(&test->plan, options, &problem);
    bool opened = report_files_open(&test->files, &test->plan, options, &of_files);
    ExitCode code = valid && opened ? carry_out(test) : refuse(test, valid ? &of_files : &problem);
    report_files_close(&test->files);
    return code;
}

int main(int argc, char **argv)
{
    /* Neither a reader that has gone nor a limit on file size may cost the run its other reports.
     */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    LoadTest *test = allocate(1, sizeof *test);
    ExitCode code = run(test, argc, argv);
    json_decref(test->baseline);
    free(test);
    return (int)code;
}
