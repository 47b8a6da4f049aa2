/* Reads the launch settings from the command line, over the preferences file. */
#include "client/game/platform/platform.h"

#include "client/core/playback.h"
#include "client/game/platform/desktop/identity_file.h"
#include "client/game/platform/desktop/platform_state.h"
#include "client/game/platform/links.h"
#include "client/game/platform/replay_load.h"
#include "common/base/text.h"
#include "common/options/options.h"

#include <stdlib.h>
#include <string.h>

/* Where the options are stored. The two texts are parsed further once all have been read. */
typedef struct CommandLine {
    LaunchSettings settings;
    Platform platform;
    char server_key_text[SENTENCE_SIZE];
    char lan_text[ADDRESS_SIZE];
} CommandLine;

static const Option table[] = {
    {.name = "password",
     .type = OPTION_TEXT,
     .offset = offsetof(CommandLine, settings.request.password),
     .size = PASSWORD_SIZE,
     .secret = true,
     .unit = "TEXT",
     .help = "The server's password, if it has one."},
    {.name = "spectate",
     .type = OPTION_SWITCH,
     .offset = offsetof(CommandLine, settings.request.spectate),
     .help = "Watch without playing."},
    {.name = "replay",
     .type = OPTION_TEXT,
     .offset = offsetof(CommandLine, platform.replay_path),
     .size = PATH_SIZE,
     .unit = "FILE",
     .help = "Watch this replay. Dropping a file on the window does the same."},
    {.name = "server_key",
     .type = OPTION_TEXT,
     .offset = offsetof(CommandLine, server_key_text),
     .size = SENTENCE_SIZE,
     .unit = "HEX",
     .help = "Join only a server that has this public key."},
    {.name = "lan",
     .type = OPTION_TEXT,
     .offset = offsetof(CommandLine, lan_text),
     .size = ADDRESS_SIZE,
     .initial = "255.255.255.255",
     .unit = "IP[:PORT]",
     .help = "Where the form looks for servers nearby, or off."},
    {.name = "exit_on_error",
     .type = OPTION_SWITCH,
     .offset = offsetof(CommandLine, settings.exit_on_error),
     .help = "End at once when a server cannot be joined or sends you away, for scripts."},
    {.name = "max_fps",
     .type = OPTION_NUMBER,
     .offset = offsetof(CommandLine, settings.max_fps),
     .initial = "240",
     .min = 30,
     .max = 500,
     .unit = "N",
     .help = "The most frames to draw in a second, however fast the display is."},
    {.name = "trace",
     .type = OPTION_TEXT,
     .offset = offsetof(CommandLine, platform.trace_path),
     .size = PATH_SIZE,
     .unit = "FILE",
     .help = "Write what the client hears and shows, chat included, as lines of JSON."},
};

static const char controls_help[] =
    "Controls (the settings can change them, and a gamepad works too):\n"
    "  WASD or arrows  step; when watching, move the camera\n"
    "  left button     fire a bolt; when watching, next player\n"
    "  right button    fire a lob, which flies over walls; so does Space\n"
    "  Q               drop a marker for your friends, in the campaign\n"
    "  Tab             show the scoreboard\n"
    "  Enter           chat\n"
    "  Escape          menu\n"
    "  F3              network and frame statistics\n"
    "  F9              start or stop recording a replay\n"
    "  F11, Alt+Enter  full screen";

static bool read_server(CommandLine *line, const Options *options, Problem *problem)
{
    LaunchSettings *settings = &line->settings;
    const char *key = line->server_key_text;
    /* An empty key, as from a script's unset variable, must not turn the check off. */
    if (options_source(options, "server_key") == SOURCE_FLAG &&
        !key_from_text(key, settings->server_key))
        return problem_set(problem,
                           "--server-key is not a key: give the %d hexadecimal digits that the "
                           "server prints when it starts",
                           2 * KEY_BYTES);
    settings->pins_server_key = key[0] != '\0';
    settings->has_address = options->argument_count > 0;
    return !settings->has_address || link_read(options->arguments[0], &settings->request, problem);
}

static bool read_lan(CommandLine *line, Problem *problem)
{
    if (strcmp(line->lan_text, "off") == 0)
        return true;
    Endpoint endpoint;
    if (!endpoint_parse(line->lan_text, DEFAULT_PORT, &endpoint, problem) ||
        !ip_parse(endpoint.host, &line->platform.lan.ip))
        return problem_set(problem, "--lan is not an IPv4 address: give one such as "
                                    "192.168.1.255 or 192.168.1.255:7777, or off");
    line->platform.lan.port = endpoint.port;
    return true;
}

static bool read_replay(const CommandLine *line, const Options *options, Problem *problem)
{
    if (options_source(options, "replay") != SOURCE_FLAG)
        return true;
    if (!line->platform.replay_path[0])
        return problem_set(problem, "--replay is empty: give a file that ends in " REPLAY_SUFFIX);
    return !line->settings.has_address ||
           problem_set(problem, "--replay joins no server: leave out either it or the address");
}

/* Whoever gave the flag is at a terminal or is a script, and needs no window to be told. */
static bool check_replay(const char *path)
{
    ReplayLoad *load = replay_load_start((ReplaySource){path, false});
    ReplayBytes file;
    Problem problem;
    Playback *playback = replay_load_poll(load, &file, &problem) == LOAD_READY
                             ? playback_open(file.bytes, file.size, (Listener){0}, &problem)
                             : NULL;
    replay_load_destroy(load);
    if (playback) {
        playback_close(playback);
        return true;
    }
    fprintf(stderr, "arcfire: %s %s\n", path, problem.text);
    return false;
}

static void find_beside_preferences(const Platform *platform, const char *name,
                                    char found[PATH_SIZE])
{
    const char *path = platform->preferences_path, *slash = strrchr(path, '/');
    if (!slash ||
        snprintf(found, PATH_SIZE, "%.*s/%s", (int)(slash - path), path, name) >= PATH_SIZE)
        found[0] = '\0';
}

static void name_replays_folder(Platform *platform)
{
    const char *path = platform->replays_path, *home = getenv("HOME");
    size_t length = home ? strlen(home) : 0;
    bool is_at_home = length > 1 && strncmp(path, home, length) == 0 && path[length] == '/';
    char name[PATH_SIZE + 1];
    snprintf(name, sizeof name, "%s%s", is_at_home ? "~" : "", path + (is_at_home ? length : 0));
    text_copy_clean(platform->replays_name, sizeof platform->replays_name,
                    path[0] ? name : "your data folder");
}

static void add_saved_preferences(CommandLine *line, const Options *options)
{
    LaunchSettings *settings = &line->settings;
    preferences_find_file(line->platform.preferences_path);
    Preferences merged = preferences_load(line->platform.preferences_path);
    for (size_t i = 0; i < PREFERENCE_FLAG_COUNT; i++) {
        if (options_source(options, preference_table[i].name) == SOURCE_FLAG)
            preferences_copy(&preference_table[i], &merged, &settings->preferences);
    }
    settings->preferences = merged;
    /* A flag wins over a link, and a link over what was saved. */
    JoinRequest *request = &settings->request;
    if (!request->name[0] || options_source(options, "name") == SOURCE_FLAG)
        text_copy(request->name, sizeof request->name, merged.name);
    if (!request->room_is_from_link || options_source(options, "room") == SOURCE_FLAG)
        text_copy(request->room, sizeof request->room, merged.room);
}

static bool read_command_line(CommandLine *line, int argc, char *const *argv, ExitCode *code)
{
    OptionGroup groups[] = {
        {"Preferences (a flag wins over the saved one, for this run)", preference_table,
         PREFERENCE_FLAG_COUNT, &line->settings.preferences},
        {"Options", table, COUNT_OF(table), line},
        hosting_options_group(&line->platform.hosting),
        network_conditions_group(&line->platform.conditions),
    };
    OptionsDesc desc = {
        .program = "arcfire",
        .protocol = PROTOCOL_NEWEST,
        .usage = "[[ws://]HOST[:PORT] | LINK] [OPTIONS]",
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
    if (!read_server(line, &options, &problem) || !read_lan(line, &problem) ||
        !read_replay(line, &options, &problem)) {
        fprintf(stderr, "%s: %s\n", desc.program, problem.text);
        *code = EXIT_USAGE;
        return false;
    }
    add_saved_preferences(line, &options);
    return true;
}

Platform *platform_open(int argc, char *const *argv, LaunchSettings *settings, ExitCode *code)
{
    CommandLine line = {0};
    if (!read_command_line(&line, argc, argv, code))
        return NULL;
    if (line.platform.replay_path[0] && !check_replay(line.platform.replay_path)) {
        *code = EXIT_FAILED;
        return NULL;
    }
    *settings = line.settings;
    settings->has_identity = true;
    settings->identity = identity_file_load(line.platform.preferences_path);
    Platform *platform = allocate(1, sizeof *platform);
    *platform = line.platform;
    find_beside_preferences(platform, "bests.json", platform->bests_path);
    find_beside_preferences(platform, "replays", platform->replays_path);
    name_replays_folder(platform);
    settings->replay.name = platform->replay_path[0] ? platform->replay_path : NULL;
    return platform;
}

void platform_close(Platform *platform)
{
    free(platform);
}

void platform_save_preferences(Platform *platform, const Preferences *before,
                               const Preferences *after)
{
    preferences_save(platform->preferences_path, before, after);
}

/* A window that closes says goodbye to its server, which leaves no place to come back to. */
void platform_save_place(Platform *platform, const SavedPlace *place)
{
    (void)platform;
    (void)place;
}
