/* arcfire-server: reads its settings, and serves until it is told to stop. */
#include "common/base/log.h"
#include "common/base/text.h"
#include "server/app/host/log_writer.h"
#include "server/app/service.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/eventfd.h>
#include <unistd.h>

/* Makes the standard streams harmless, however they were left. */
static void tame_streams(void)
{
    /* A closed one's number would go to the first socket, and the log with it. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0)
            eventfd(0, EFD_NONBLOCK);
    /* A reader who has gone, a terminal that is not ours, a file at its size limit. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGTTOU, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

/* These are comments, so that the output stays a valid configuration file. */
static void print_room_types(const Config *config)
{
    if (config->room_types[0])
        printf("\n# Room types that were read: %zu\n", config->server.other_type_count);
    for (size_t i = 0; config->room_types[0] && i < config->server.other_type_count; i++) {
        const RoomConfig *type = &config->other_types[i];
        printf("#   %s is %s, %s for %d%s%s\n", type->name, text_quote(type->title).text,
               type->key.preset, type->size, type->password[0] ? ", with a password" : "",
               type->always_open ? ", always open" : "");
    }
}

static ExitCode act(Config *config, Problem *problem)
{
    if (config->options.wants_help) {
        options_print_help(&config->options, stdout);
    } else if (config->options.wants_version) {
        options_print_version(&config->options, stdout);
    } else if (config->check_only) {
        if (!service_check(config, problem))
            return EXIT_FAILED;
        options_print_ini(&config->options, stdout);
        print_room_types(config);
    } else {
        log_set_level((LogLevel)config->log_level);
        return service_run(config, problem);
    }
    return EXIT_OK;
}

int main(int argc, char **argv)
{
    tame_streams();
    log_writer_hold();
    Config config;
    Problem problem;
    bool read = config_read(&config, argc, argv, environ, &problem);
    log_writer_start((LogFormat)config.log_format);
    ExitCode code = read ? act(&config, &problem) : EXIT_USAGE;

    /* Whatever collects JSON lines should get the last and most important one too. */
    bool as_json = config.log_format == LOG_JSON && config.log_level != LOG_OFF;
    if (code != EXIT_OK && as_json)
        log_write(LOG_ERROR, "%s", problem.text);
    log_writer_finish();
    if (code != EXIT_OK && !as_json) {
        Problem clean;
        text_copy_clean(clean.text, sizeof clean.text, problem.text);
        fprintf(stderr, CONFIG_PROGRAM ": %s\n", clean.text);
    }
    return (int)code;
}
