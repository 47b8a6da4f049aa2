#include "client/game/settings/settings.h"

#include "common/base/text.h"

#include <string.h>

static const Option table[] = {
    {.name = "password",
     .type = OPTION_TEXT,
     .offset = offsetof(LaunchSettings, request.password),
     .size = PASSWORD_SIZE,
     .secret = true,
     .unit = "TEXT",
     .help = "The server's password, if it has one."},
    {.name = "spectate",
     .type = OPTION_SWITCH,
     .offset = offsetof(LaunchSettings, request.spectate),
     .help = "Watch without playing."},
    {.name = "server_key",
     .type = OPTION_TEXT,
     .offset = offsetof(LaunchSettings, server_key_text),
     .size = SENTENCE_SIZE,
     .unit = "HEX",
     .help = "Join only a server that has this public key."},
    {.name = "lan",
     .type = OPTION_TEXT,
     .offset = offsetof(LaunchSettings, lan_text),
     .size = ADDRESS_SIZE,
     .initial = "255.255.255.255",
     .unit = "IP[:PORT]",
     .help = "Where the form looks for servers nearby, or off."},
    {.name = "exit_on_error",
     .type = OPTION_SWITCH,
     .offset = offsetof(LaunchSettings, exit_on_error),
     .help = "End at once when a server cannot be joined or sends you away, for scripts."},
    {.name = "max_fps",
     .type = OPTION_NUMBER,
     .offset = offsetof(LaunchSettings, max_fps),
     .initial = "240",
     .min = 30,
     .max = 500,
     .unit = "N",
     .help = "The most frames to draw in a second, however fast the display is."},
    {.name = "trace",
     .type = OPTION_TEXT,
     .offset = offsetof(LaunchSettings, trace_path),
     .size = PATH_SIZE,
     .unit = "FILE",
     .help = "Write what the client hears and shows, chat included, as lines of JSON."},
};

static const char controls_help[] = "Controls:\n"
                                    "  WASD or arrows  step; when watching, move the camera\n"
                                    "  left button     fire a bolt; when watching, next player\n"
                                    "  right button    fire a lob, which flies over walls\n"
                                    "  Tab             show the scoreboard\n"
                                    "  Enter           chat\n"
                                    "  Escape          menu\n"
                                    "  F3              network and frame statistics\n"
                                    "  F11, Alt+Enter  full screen";

static bool read_server(LaunchSettings *settings, const Options *options, Problem *problem)
{
    char *key = settings->server_key_text;
    /* An empty key, as from a script's unset variable, must not turn the check off. */
    if (options_source(options, "server_key") == SOURCE_FLAG &&
        !key_from_text(key, settings->server_key))
        return problem_set(problem,
                           "--server-key is not a key: give the %d hexadecimal digits that the "
                           "server prints when it starts",
                           2 * KEY_BYTES);
    settings->has_address = options->argument_count > 0;
    return !settings->has_address ||
           endpoint_parse(options->arguments[0], DEFAULT_PORT, &settings->request.server, problem);
}

static bool read_lan(LaunchSettings *settings, Problem *problem)
{
    if (strcmp(settings->lan_text, "off") == 0)
        return true;
    Endpoint endpoint;
    if (!endpoint_parse(settings->lan_text, DEFAULT_PORT, &endpoint, problem) ||
        !ip_parse(endpoint.host, &settings->lan.ip))
        return problem_set(problem, "--lan is not an IPv4 address: give one such as "
                                    "192.168.1.255 or 192.168.1.255:7777, or off");
    settings->lan.port = endpoint.port;
    return true;
}

static void add_saved_preferences(LaunchSettings *settings, const Options *options)
{
    preferences_find_file(settings->preferences_path);
    Preferences merged = preferences_load(settings->preferences_path);
    for (size_t i = 0; i < PREFERENCE_FLAG_COUNT; i++) {
        if (options_source(options, preference_table[i].name) == SOURCE_FLAG)
            preferences_copy(&preference_table[i], &merged, &settings->preferences);
    }
    settings->preferences = merged;
    text_copy(settings->request.name, sizeof settings->request.name, merged.name);
    text_copy(settings->request.room, sizeof settings->request.room, merged.room);
}

bool settings_read(LaunchSettings *settings, int argc, char *const *argv, ExitCode *code)
{
    *settings = (LaunchSettings){0};
    OptionGroup groups[] = {
        {"Preferences (a flag wins over the saved one, for this run)", preference_table,
         PREFERENCE_FLAG_COUNT, &settings->preferences},
        {"Options", table, COUNT_OF(table), settings},
        network_conditions_group(&settings->conditions),
    };
    OptionsDesc desc = {
        .program = "arcfire",
        .protocol = PROTOCOL_NEWEST,
        .usage = "[HOST[:PORT]] [OPTIONS]",
        .summary = "Plays Arcfire in a window. With an address, it skips the title and joins.",
        .footer = controls_help,
        .groups = groups,
        .group_count = COUNT_OF(groups),
        .max_arguments = 1,
    };
    Options options;
    if (!options_start(&options, desc, argc, argv, code))
        return false;

    Problem problem;
    if (!read_server(settings, &options, &problem) || !read_lan(settings, &problem)) {
        fprintf(stderr, "%s: %s\n", desc.program, problem.text);
        *code = EXIT_USAGE;
        return false;
    }
    add_saved_preferences(settings, &options);
    return true;
}
