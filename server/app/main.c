/* arcfire-server: reads its settings, opens its port, and serves until it is told to stop. */
#include "common/base/log.h"
#include "common/rules/preset.h"
#include "server/app/config.h"
#include "server/app/loop.h"

#include <inttypes.h>
#include <signal.h>
#include <unistd.h>

/* What one player's datagrams take up in the kernel between two reads, with some to spare. */
enum { BUFFER_BYTES_PER_PLAYER = 512, KIB = 1024 };

static ExitCode fail(ExitCode code, const Problem *problem)
{
    fprintf(stderr, CONFIG_PROGRAM ": %s\n", problem->text);
    return code;
}

static void log_receive_buffer(const Host *host, int32_t max_players)
{
    size_t granted = host_receive_buffer_bytes(host);
    if (granted >= (size_t)max_players * BUFFER_BYTES_PER_PLAYER)
        log_write(LOG_INFO, "receive buffer %zu KiB", granted / KIB);
    else
        log_write(LOG_WARNING,
                  "receive buffer %zu KiB, so input may be lost with %d players: raise it with "
                  "`sysctl -w net.core.rmem_max=%d`",
                  granted / KIB, max_players, HOST_WANTED_BUFFER_BYTES);
}

static void log_start(const Config *config, const Host *host)
{
    const ServerConfig *server = &config->server;
    char key[KEY_TEXT_SIZE], address[ADDRESS_TEXT_SIZE];
    key_to_text(server->identity.public_key, key);
    address_format(host_address(host), address);

    log_write(LOG_INFO, CONFIG_PROGRAM " %s: preset %s, up to %d players in rooms of %d%s",
              ARCFIRE_VERSION, preset_names[config->preset], server->max_players, server->room_size,
              server->password[0] ? ", with a password" : "");
    log_write(LOG_INFO, "seed %" PRIu64, server->seed);
    log_write(LOG_INFO, "public key %s", key);
    log_receive_buffer(host, server->max_players);
    /* Last, because scripts take this line to mean that the server is ready. */
    log_write(LOG_INFO, "listening on UDP %s", address);
}

static ExitCode serve(Config *config)
{
    /* A reader of the log that goes away must not take the game with it. */
    signal(SIGPIPE, SIG_IGN);
    log_set_level((LogLevel)config->log_level);
    config->server.identity = key_pair_new();

    Problem problem;
    Station station;
    ExitCode code = station_open(&station, &config->server, config->address, &problem);
    if (code != EXIT_OK)
        return fail(code, &problem);
    Loop loop;
    if (!loop_open(&loop, &station, &problem)) {
        station_close(&station);
        return fail(EXIT_FAILED, &problem);
    }

    log_start(config, station.host);
    loop_run(&loop);
    loop_close(&loop);
    station_close(&station);
    log_write(LOG_INFO, "stopped");
    return EXIT_OK;
}

int main(int argc, char **argv)
{
    Config config;
    Problem problem;
    if (!config_read(&config, argc, argv, environ, &problem))
        return (int)fail(EXIT_USAGE, &problem);

    if (config.options.wants_help)
        options_print_help(&config.options, stdout);
    else if (config.options.wants_version)
        puts(CONFIG_PROGRAM " " ARCFIRE_VERSION);
    else if (config.check_only)
        options_print_ini(&config.options, stdout);
    else
        return (int)serve(&config);
    return EXIT_OK;
}
