/* arcfire-bots: headless players, for company and for load. */
#include "client/bots/load/loop.h"
#include "client/bots/load/machine.h"
#include "client/bots/report/files.h"
#include "client/bots/report/report.h"
#include "client/bots/report/summary.h"
#include "client/bots/stats/field.h"
#include "common/base/text.h"

#include <signal.h>
#include <unistd.h>

static ExitCode fail(ExitCode code, const char *cause)
{
    Problem clean;
    text_copy_clean(clean.text, sizeof clean.text, cause);
    fprintf(stderr, "arcfire-bots: %s\n", clean.text);
    return code;
}

static ExitCode publish(const Results *results, ReportFiles *files)
{
    Problem problem;
    json_t *report = report_of_run(results);
    bool written = report_files_write(files, report, &problem);
    if (field_number(report, "bots.joined") > 0)
        summary_print(plan_console(results->plan), report);
    ExitCode code = (ExitCode)field_number(report, "exit_code");
    if (code != EXIT_OK)
        fail(code, field_text(report, "failure"));
    json_decref(report);
    return written ? code : fail(EXIT_FAILED, problem.text);
}

static ExitCode play(Plan *plan, ReportFiles *files)
{
    Problem problem;
    if (!plan_resolve(plan, &problem) || !machine_prepare(plan, &problem))
        return fail(EXIT_FAILED, problem.text);
    Results *results = results_create(plan);
    ExitCode code =
        loop_run(results, &problem) ? publish(results, files) : fail(EXIT_FAILED, problem.text);
    results_destroy(results);
    return code;
}

int main(int argc, char **argv)
{
    /* Neither a reader that has gone nor a server that hangs up may cost the run its reports. */
    signal(SIGPIPE, SIG_IGN);

    Plan plan;
    OptionGroup groups[PLAN_GROUPS];
    OptionsDesc desc = plan_describe(&plan, groups);
    desc.environment = environ;
    Options options;
    ExitCode code;
    if (!options_start(&options, desc, argc, argv, &code))
        return (int)code;

    Problem problem;
    ReportFiles files;
    if (!plan_complete(&plan, &options, &problem) || !report_files_open(&files, &plan, &problem))
        return (int)fail(EXIT_USAGE, problem.text);
    code = play(&plan, &files);
    plan_destroy(&plan);
    report_files_close(&files);
    return (int)code;
}
