/* arcfire-server: reads its settings, and serves until it is told to stop. */
#include "common/base/log.h"
#include "common/base/text.h"
#include "server/app/host/log_writer.h"
#include "server/app/service.h"
#include "server/data/maps/map_text.h"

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
static void print_files_read(const Config *config)
{
    if (config->room_types[0])
        printf("\n# Room types that were read: %zu\n", config->server.other_type_count);
    for (size_t i = 0; config->room_types[0] && i < config->server.other_type_count; i++) {
        const RoomConfig *type = &config->other_types[i];
        printf("#   %s is %s, %s for %d%s%s\n", type->name, text_quote(type->title).text,
               type->key.preset, type->size, type->password[0] ? ", with a password" : "",
               type->always_open ? ", always open" : "");
    }
    if (config->server.maps.count > 0)
        printf("\n# Maps that were read: %u\n", config->server.maps.count);
    for (uint32_t i = 0; i < config->server.maps.count; i++)
        printf("#   %s is %s\n", config->server.maps.maps[i]->name,
               text_quote(config->server.maps.maps[i]->caption.title).text);
}

/* The flag may be repeated. */
static ExitCode check_maps(const Options *options, Problem *problem)
{
    ExitCode code = EXIT_OK;
    const char *path;
    for (size_t i = 0; (path = options_flag_text(options, "check_map", i)); i++) {
        MapFile *file = map_file_read(path);
        fputs(i ? "\n" : "", stdout);
        map_text_print(file, stdout);
        if (!file->map) {
            problem_set(problem, "the map %s cannot be played: %s", path,
                        map_report_first_error(&file->report));
            code = EXIT_FAILED;
        }
        map_file_destroy(file);
    }
    fflush(stdout);
    return code;
}

static ExitCode act(Config *config, Problem *problem)
{
    if (config->options.wants_help) {
        options_print_help(&config->options, stdout);
    } else if (config->options.wants_version) {
        options_print_version(&config->options, stdout);
    } else if (options_flag_text(&config->options, "check_map", 0)) {
        return check_maps(&config->options, problem);
    } else if (config->check_only) {
        if (!service_check(config, problem))
            return EXIT_FAILED;
        options_print_ini(&config->options, stdout);
        print_files_read(config);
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
    config_destroy(&config);
    return (int)code;
}
