/* arcfire-bots: headless players, for company and for load. */
#include "client/bots/loop.h"
#include "client/bots/report.h"
#include "common/base/options.h"
#include "common/base/text.h"
#include "common/net/endpoint.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static ExitCode fail(ExitCode code, const Problem *problem)
{
    char clean[sizeof problem->text];
    text_copy_clean(clean, sizeof clean, problem->text);
    fprintf(stderr, "arcfire-bots: %s\n", clean);
    return code;
}

static bool read_endpoint(const Options *options, Endpoint *endpoint, Problem *problem)
{
    if (options->argument_count == 0)
        return problem_set(problem, "name the server, as in: arcfire-bots localhost --bots 3");
    return endpoint_parse(options->arguments[0], DEFAULT_PORT, endpoint, problem);
}

static bool check_name(const char *flag, const char *name, Problem *problem)
{
    const char *fault = *name ? text_name_fault(name) : NULL;
    return !fault || problem_set(problem, "%s %s.", flag, fault);
}

static ExitCode fail_to_write(ExitCode code, const char *path)
{
    Problem problem;
    problem_set(&problem, "cannot write %.300s: %s. Give --json another file.", path,
                strerror(errno));
    return fail(code, &problem);
}

static ExitCode play(const Plan *plan, const Endpoint *endpoint, FILE *json)
{
    Problem problem;
    Address server;
    Tally tally;
    if (!endpoint_resolve(endpoint, &server, &problem) || !loop_run(plan, server, &tally, &problem))
        return fail(EXIT_FAILED, &problem);
    if (tally.joined) {
        report_print(&tally, stdout);
        fflush(stdout);
    }
    if (json && !report_write_json(&tally, json))
        return fail_to_write(EXIT_FAILED, plan->json_path);
    Problem verdict;
    if (tally_verdict(&tally, &verdict))
        return EXIT_OK;
    problem_set(&problem, "%s:%u: %s", endpoint->host, endpoint->port, verdict.text);
    return fail(EXIT_FAILED, &problem);
}

int main(int argc, char **argv)
{
    Plan plan;
    OptionGroup groups[] = {{"Options", plan_options, plan_option_count, &plan},
                            impairment_group(&plan.impairment)};
    OptionsDesc desc = {
        .program = "arcfire-bots",
        .usage = "HOST[:PORT] --bots N [OPTIONS]",
        .summary = "Joins an Arcfire server with headless players, each a real client with its own "
                   "socket, and reports what they measured.",
        .footer = "Exits with 0 if every bot joined and kept its place, 1 if not, and 2 for bad "
                  "usage.",
        .groups = groups,
        .group_count = COUNT_OF(groups),
        .max_arguments = 1,
        .environment = environ,
    };
    Options options;
    ExitCode code;
    if (!options_start(&options, desc, argc, argv, &code))
        return (int)code;

    Problem problem;
    Endpoint endpoint = {0};
    if (!read_endpoint(&options, &endpoint, &problem) ||
        !check_name("--name", plan.prefix, &problem) || !check_name("--room", plan.room, &problem))
        return (int)fail(EXIT_USAGE, &problem);

    /* Opened first, so that a bad path does not cost a whole run. */
    FILE *json = *plan.json_path ? fopen(plan.json_path, "w") : NULL;
    if (*plan.json_path && !json)
        return (int)fail_to_write(EXIT_USAGE, plan.json_path);
    code = play(&plan, &endpoint, json);
    if (json)
        fclose(json);
    return (int)code;
}
