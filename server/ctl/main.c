/* arcfire-ctl: the host's command for a running server. */
#include "common/base/text.h"
#include "common/http/call.h"
#include "common/http/query.h"
#include "common/net/a2s/client.h"
#include "common/options/names.h"
#include "protocol/message.h"
#include "server/ctl/commands.h"
#include "server/ctl/first_release.h"
#include "server/ctl/local_backup.h"
#include "server/ctl/show_moderation.h"
#include "server/ctl/show_records.h"
#include "server/ctl/show_server.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define TIMEOUT (3 * SECOND)
#define SLOW_TIMEOUT (600 * SECOND)
#define QUERY_INTERVAL (20 * MILLISECOND)

enum { ARGUMENT_SIZE = 1024 };

static ExitCode fail(ExitCode code, const Problem *problem)
{
    Problem clean;
    text_copy_clean(clean.text, sizeof clean.text, problem->text);
    fflush(stdout);
    fprintf(stderr, "arcfire-ctl: %s\n", clean.text);
    return code;
}

/* Names and notices have spaces, and people do not always quote them. */
static bool read_argument(const Options *options, const CtlCommand *command,
                          char argument[ARGUMENT_SIZE], Problem *problem)
{
    argument[0] = '\0';
    for (size_t i = 1; i < options->argument_count; i++) {
        size_t length = strlen(argument);
        snprintf(argument + length, ARGUMENT_SIZE - length, "%s%s", i > 1 ? " " : "",
                 options->arguments[i]);
    }
    if (argument[0] ? !command->field : command->argument != NULL)
        return problem_set(problem, "%s takes %s", command->name,
                           command->argument ? command->argument : "no argument");
    const char *fault = text_fault(argument);
    return !fault || problem_set(problem, "the argument %s", fault);
}

/* `say --reason x` or `kick --room den` would otherwise do more than was meant, in silence. */
static bool check_flags(const Options *options, const CtlCommand *command, Problem *problem)
{
    for (size_t i = 0; i < options->flag_count; i++) {
        const Option *option = options->flags[i].option;
        Problem spaced;
        problem_set(&spaced, " %s ", option->name);
        if (option->flag_only && strcmp(option->name, "json") != 0 &&
            !(command->flags && strstr(command->flags, spaced.text)))
            return problem_set(problem, "%s does not take %s", command->name,
                               option_name_for(SOURCE_FLAG, option->name).text);
    }
    return true;
}

/* The thread that answers A2S queries also runs the ticks, so an answer is a health check for a
 * server with HTTP off. */
static bool answers_queries(Address game)
{
    A2sClient *a2s = a2s_client_create(ip_is_loopback(game.ip) ? IP_V4_LOOPBACK : IP_V4_ANY);
    bool answered = false;
    for (Micros waited = 0; a2s && !answered && waited < TIMEOUT; waited += QUERY_INTERVAL) {
        if (waited % SECOND == 0)
            a2s_client_ask(a2s, game, waited);
        usleep(QUERY_INTERVAL);
        a2s_client_receive(a2s, waited);
        answered = a2s_client_server(a2s, 0) != NULL;
    }
    a2s_client_destroy(a2s);
    return answered;
}

static ExitCode run_without_http(const CtlCommand *command, const CtlTarget *target)
{
    Problem problem = {"the server has HTTP off: give it an http_port"};
    if (command->show != show_health || !target->game.port)
        return fail(EXIT_FAILED, &problem);
    if (!answers_queries(target->game))
        return fail(EXIT_FAILED,
                    &(Problem){"the server has HTTP off, and does not answer a query"});
    show_health(NULL, NULL);
    return EXIT_OK;
}

/* The server's words name no flags. */
static const char *hint_for(HttpAnswer answer)
{
    if (answer.status == STATUS_UNAUTHORISED)
        return ": set ARCFIRE_ADMIN_TOKEN, or give the server's --data-dir";
    if (json_object_get(answer.body, "players"))
        return " (see --by and --force)";
    return json_object_get(answer.body, "candidates") || json_object_get(answer.body, "recorded")
               ? " (see --as)"
               : "";
}

static ExitCode report(const CtlCommand *command, const CtlSettings *settings, HttpAnswer answer)
{
    bool done = answer.status == STATUS_OK && (answer.body || command->show == show_health);
    if (settings->json) {
        json_t *healthy = json_pack("{sb}", "healthy", done);
        json_dumpf(answer.body ? answer.body : healthy, stdout,
                   JSON_INDENT(2) | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(12));
        json_decref(healthy);
        putchar('\n');
    } else if (done) {
        command->show(answer.body, settings);
    }
    if (done)
        return EXIT_OK;

    const char *error = json_string_value(json_object_get(answer.body, "error")),
               *hint = hint_for(answer);
    if (!settings->json) {
        print_members(answer.body, "players");
        print_members(answer.body, "candidates");
        print_entries(answer.body, "entries");
        print_recorded_players(answer.body);
    }
    Problem problem;
    if (error)
        problem_set(&problem, "%s%s", error, hint);
    else
        problem_set(&problem, "what answered (HTTP %d) is not an Arcfire server: check the port",
                    answer.status);
    return fail(EXIT_FAILED, &problem);
}

static ExitCode call_server(const CtlCommand *command, const json_t *fields,
                            const CtlSettings *settings, const Options *options)
{
    Problem problem, why;
    CtlTarget target;
    if (!settings_find_target(settings, options, &target, &problem))
        return fail(EXIT_FAILED, &problem);
    if (!target.http.port)
        return run_without_http(command, &target);

    bool posts = command->method == HTTP_POST;
    char *path = query_from_json(command->path, posts ? NULL : fields);
    HttpAnswer answer;
    HttpCall call = {.host = target.http.host,
                     .port = target.http.port,
                     .method = command->method,
                     .path = path,
                     .token = target.token[0] ? target.token : NULL,
                     .body = posts ? fields : NULL,
                     .timeout = command->is_slow ? SLOW_TIMEOUT : TIMEOUT};
    bool answered = http_call(&call, &answer, &why);
    json_t *older_fields = answered ? first_release_fields(command->name, fields, answer) : NULL;
    if (older_fields) {
        json_decref(answer.body);
        call.body = older_fields;
        answered = http_call(&call, &answer, &why);
        first_release_complete(answered ? answer.body : NULL);
        json_decref(older_fields);
    }
    free(path);
    if (!answered) {
        problem_set(&problem,
                    "%s: check that the server runs, and give its HTTP address with --server",
                    why.text);
        return fail(EXIT_FAILED, &problem);
    }
    ExitCode code = report(command, settings, answer);
    json_decref(answer.body);
    return code;
}

static ExitCode report_local(const CtlCommand *command, const CtlSettings *settings, json_t *answer,
                             const Problem *problem)
{
    ExitCode code = answer ? report(command, settings, (HttpAnswer){STATUS_OK, answer})
                           : fail(EXIT_FAILED, problem);
    json_decref(answer);
    return code;
}

static ExitCode run(const CtlCommand *command, const char *argument, json_t *fields,
                    const CtlSettings *settings, const Options *options)
{
    const char *folder = settings->data_dir;
    bool is_local = folder[0] && !settings->server[0];
    bool is_stopped = is_local && data_folder_is_idle(folder);
    Problem problem = {"backup FILE needs the server's --data-dir; without FILE, the server saves "
                       "it in that folder"};
    if (command->show == show_backup && (argument[0] || is_stopped))
        return is_local ? report_local(command, settings, local_backup(folder, argument, &problem),
                                       &problem)
                        : fail(EXIT_USAGE, &problem);
    if (command->show == show_restore && is_stopped)
        return report_local(command, settings, local_restore(folder, argument, &problem), &problem);
    FilePath copy = {""};
    if (command->show == show_restore && is_local &&
        json_object_set_new(fields, "file", local_import(folder, argument, &copy, &problem)) != 0)
        return fail(EXIT_FAILED, &problem);
    ExitCode code = call_server(command, fields, settings, options);
    if (copy.text[0])
        unlink(copy.text);
    return code;
}

static ExitCode run_with_stream(const CtlCommand *command, json_t *fields,
                                const CtlSettings *settings, const Options *options)
{
    Problem problem = {"- for the file needs the server's --data-dir"};
    if (!settings->data_dir[0] || settings->server[0])
        return fail(EXIT_USAGE, &problem);
    if (command->show == show_backup)
        return local_backup_to_output(settings->data_dir, &problem) ? EXIT_OK
                                                                    : fail(EXIT_FAILED, &problem);
    FilePath path;
    if (!local_save_input(settings->data_dir, &path, &problem))
        return fail(EXIT_FAILED, &problem);
    ExitCode code = run(command, path.text, fields, settings, options);
    unlink(path.text);
    return code;
}

int main(int argc, char **argv)
{
    signal(SIGPIPE, SIG_IGN);
    CtlSettings settings;
    OptionGroup group = settings_group(&settings);
    OptionsDesc desc = {
        .program = "arcfire-ctl",
        .protocol = PROTOCOL_NEWEST,
        .usage = "COMMAND [OPTIONS]",
        .summary = "Watches and moderates a running Arcfire server. In the server's container it "
                   "needs no options.",
        .footer = commands_help,
        .groups = &group,
        .group_count = 1,
        .max_arguments = OPTIONS_MAX_ARGUMENTS,
        .environment = environ,
    };
    Options options;
    ExitCode code;
    if (!options_start(&options, desc, argc, argv, &code))
        return (int)code;

    const CtlCommand *command = options.argument_count ? commands_find(options.arguments[0]) : NULL;
    Problem problem = {
        "give a command, such as status, health, players or rooms: --help lists them all"};
    char argument[ARGUMENT_SIZE];
    if (!command || !read_argument(&options, command, argument, &problem) ||
        !check_flags(&options, command, &problem))
        return (int)fail(EXIT_USAGE, &problem);
    json_t *fields = commands_make_fields(command, argument, &settings, &options, &problem);
    if (!fields)
        code = fail(EXIT_USAGE, &problem);
    else if (strcmp(argument, "-") == 0 && strcmp(command->field, "file") == 0)
        code = run_with_stream(command, fields, &settings, &options);
    else
        code = run(command, argument, fields, &settings, &options);
    json_decref(fields);
    return (int)code;
}
