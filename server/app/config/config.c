#include "server/app/config/config.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "common/net/resolver.h"
#include "common/options/names.h"
#include "server/app/config/config_warnings.h"
#include "server/core/lobby/map_choice.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_DEFAULT_ROOMS = 64 };

/* clang-format off */
#define AT(field) .offset = offsetof(Config, field)
#define TEXT(field) .type = OPTION_TEXT, AT(field), .size = sizeof(((Config *)0)->field)
#define NUMBER(field, low, high) .type = OPTION_NUMBER, AT(field), .min = (low), .max = (high)
#define CHOICE(field, names) .type = OPTION_CHOICE, AT(field), .words = (names)

static const char *const snapshot_rates[] = {"30", "60", NULL};

static const Option server_options[] = {
    {.name = "bind", TEXT(bind), .initial = "0.0.0.0", .unit = "ADDR",
     .help = "The IPv4 address to listen on; 0.0.0.0 means all of this machine's."},
    {.name = "port", NUMBER(port, 0, UINT16_MAX), .initial = "7777", .unit = "PORT",
     .help = "The UDP port to listen on; 0 lets the system pick one."},
    {.name = "web", .type = OPTION_SWITCH, AT(web.enabled), .initial = "off",
     .help = "Serve the game's page and take WebSocket players, on one TCP port."},
    {.name = "web_port", NUMBER(web.port, 0, UINT16_MAX), .unit = "PORT",
     .help = "That TCP port; unless set, the same number as the UDP port."},
    {.name = "web_bind", TEXT(web.bind), .unit = "ADDR",
     .help = "The IPv4 or IPv6 address for it; unless set, it follows bind, in both versions."},
    {.name = "web_url", TEXT(web.url), .unit = "URL",
     .help = "The page's public address, with any path prefix, which is logged as the link to share."},
    {.name = "trusted_proxies", TEXT(web.proxies_text), .unit = "LIST",
     .help = "Addresses or ranges of the reverse proxies whose X-Forwarded-For is believed."},
    {.name = "http_bind", TEXT(http_bind), .initial = "127.0.0.1", .unit = "ADDR",
     .help = "The IPv4 address for metrics, health checks and the admin API."},
    {.name = "http_port", NUMBER(http_port, 0, UINT16_MAX), .initial = "7778", .unit = "PORT",
     .help = "Their TCP port; 0 turns HTTP off."},
    {.name = "config", TEXT(file), .unit = "FILE",
     .help = "An INI file of these options."},
    {.name = "data_dir", TEXT(data_dir), .unit = "FOLDER",
     .help = "Where the server's key, its lists and its rounds are kept; without it nothing outlasts a run."},
    {.name = "preset", CHOICE(preset, preset_names), .initial = "survival", .unit = "NAME",
     .help = "A set of rules to start from; any rule that you set wins over it."},
    {.name = "room_types", TEXT(room_types), .unit = "FOLDER",
     .help = "A folder with an INI file for each type of room, which players choose in place of the presets."},
    {.name = "map", TEXT(map_list), .unit = "FILE",
     .help = "A map saved by Tiled, or the name of one in maps, to play in place of generated arenas; a list with commas is played in turn."},
    {.name = "maps", TEXT(maps), .unit = "FOLDER",
     .help = "A folder of maps saved by Tiled, among which a room's leader can choose."},
    {.name = "name", TEXT(server.name), .initial = "Arcfire", .unit = "TEXT",
     .help = "The server's name, which players see."},
    {.name = "motd", TEXT(server.community.motd), .unit = "TEXT",
     .help = "A message that greets each player; \\n starts a new line."},
    {.name = "password", TEXT(server.password), .secret = true, .unit = "TEXT",
     .help = "What players must give to join."},
    {.name = "admin_token", TEXT(admin_token), .secret = true, .unit = "TEXT",
     .help = "What the admin API asks for; without it that is off."},
    {.name = "max_players", NUMBER(server.max_players, 1, SERVER_MAX_PLAYERS), .initial = "256",
     .unit = "N", .help = "The most players and spectators on the server."},
    {.name = "max_spectators", NUMBER(server.max_spectators, 0, SERVER_MAX_PLAYERS), .unit = "N",
     .help = "The most of those who may be spectators; unless set, all of them."},
    {.name = "room_size", NUMBER(server.room.size, 1, SERVER_MAX_ROOM_SIZE), .initial = "16",
     .unit = "N", .help = "The most players in one room; in the campaign, 8 unless set and at most 32."},
    {.name = "max_rooms", NUMBER(server.max_rooms, 1, SERVER_MAX_PLAYERS), .unit = "N",
     .help = "The most rooms open at once; unless set, twice what a full server needs, or 64 if "
             "that is more."},
    {.name = "max_per_address", NUMBER(server.max_per_address, 0, SERVER_MAX_PLAYERS),
     .initial = "0", .unit = "N", .help = "The most players from one IP address; 0 for no limit."},
    {.name = "resume_seconds", NUMBER(server.resume_seconds, 0, 3600), .initial = "30",
     .unit = "SECONDS", .help = "How long a player's place is held after their connection is lost."},
    {.name = "idle_seconds", NUMBER(server.idle_seconds, 0, 86400), .initial = "0", .unit = "SECONDS",
     .help = "Remove anyone who is away, or stands without moving, shooting or chatting, for this long; 0 for never."},
    {.name = "allow_list", .type = OPTION_SWITCH, AT(server.allow_list), .initial = "off",
     .help = "Let in only moderators and those whom `arcfire-ctl allow` has listed."},
    {.name = "vote_kick", .type = OPTION_SWITCH, AT(server.community.vote_kick), .initial = "on",
     .help = "Let the players of a public room vote someone out of it."},
    {.name = "chat_log", .type = OPTION_SWITCH, AT(server.community.chat_log), .initial = "off",
     .help = "Write what players say to the log, and tell them so."},
    {.name = "keep_rounds_days", NUMBER(keep_rounds_days, 0, 36500), .initial = "0", .unit = "DAYS",
     .help = "How long a recorded round is kept; 0 for good."},
    {.name = "leaderboard_page", .type = OPTION_SWITCH, AT(leaderboard_page),
     .help = "Show the leaderboard to anyone, at the web port; unless set, on while there is no password or allow-list."},
    {.name = "record", .type = OPTION_SWITCH, AT(server.record), .initial = "off",
     .help = "Save each round as a replay, in the data folder."},
    {.name = "keep_replays_mb", NUMBER(keep_replays_mb, 1, 10000000), .initial = "1000", .unit = "MB",
     .help = "The most that the replays take together; past it the oldest are removed."},
    {.name = "drain_seconds", NUMBER(drain_seconds, 0, CONFIG_MAX_DRAIN_SECONDS), .initial = "600",
     .unit = "SECONDS", .help = "The longest that a drain waits for the rounds to end."},
    {.name = "agones_empty_seconds", NUMBER(agones_empty_seconds, 1, 86400), .initial = "60",
     .unit = "SECONDS", .help = "Under Agones, how long an allocated server stays empty before it "
                                "asks to be shut down."},
    {.name = "agones_reservation_seconds", NUMBER(agones_reservation_seconds, 1, 3600), .initial = "60",
     .unit = "SECONDS", .help = "Under Agones, how long the places that an allocation reserves wait "
                                "for their players."},
    {.name = "queries", .type = OPTION_SWITCH, AT(queries), .initial = "on",
     .help = "Answer A2S queries, which server lists and hosting tools send."},
    {.name = "snapshot_rate", CHOICE(server.snapshot_rate, snapshot_rates), .initial = "30",
     .help = "Snapshots a second. 60 answers a command sooner, and nearly doubles a player's cost."},
    {.name = "batching", .type = OPTION_SWITCH, AT(batching), .initial = "on",
     .help = "Read and send inputs and snapshots many to a system call, where the system can."},
    {.name = "seed", .type = OPTION_SEED, AT(server.seed), .unit = "N",
     .help = "Decides the generated arenas and the waves; random unless set."},
    {.name = "log_level", CHOICE(log_level, log_level_names), .initial = "info", .unit = "LEVEL",
     .help = "The least that a line must matter to be logged."},
    {.name = "log_format", CHOICE(log_format, log_format_names), .initial = "text", .unit = "FORMAT",
     .help = "Plain lines, or one JSON object on each."},
    {.name = "check_config", .type = OPTION_SWITCH, AT(check_only), .flag_only = true,
     .help = "Check the settings, print them as an INI file, and exit."},
    {.name = "check_map", TEXT(map_to_check), .flag_only = true, .unit = "FILE",
     .help = "Print a map as text, with whatever is wrong with it, and exit."},
};
/* clang-format on */

static bool is_set(const Config *config, const char *name)
{
    return options_source(&config->options, name) != SOURCE_INITIAL;
}

/* A room's leader can choose another preset. The rules that the host has set win there too. */
static void list_other_presets(Config *config)
{
    ServerConfig *server = &config->server;
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        if (preset == (Preset)config->preset || preset == PRESET_BENCH)
            continue;
        RoomConfig *type = &config->other_types[server->other_type_count++];
        *type = (RoomConfig){.size = server->room.size, .rules = preset_rules(preset)};
        if (preset_mode(preset) == MODE_CAMPAIGN && !is_set(config, "room_size"))
            type->size = CAMPAIGN_ROOM_SIZE;
        for (const Option *rule = rules_options; rule < rules_options + rules_option_count; rule++)
            if (is_set(config, rule->name))
                option_copy(rule, &type->rules, &server->room.rules);
        type->rotation = server->room.rotation;
        room_type_note_set_rules(type, &config->options);
        room_type_complete(type, preset);
    }
}

static void make_own_types(Config *config)
{
    Preset preset = (Preset)config->preset;
    config->server.other_types = config->other_types;
    if (!config->room_types[0])
        list_other_presets(config);
    room_type_note_set_rules(&config->server.room, &config->options);
    room_type_apply_preset(&config->options, preset);
    if (preset_mode(preset) == MODE_CAMPAIGN)
        room_type_apply_campaign_size(&config->options);
    room_type_complete(&config->server.room, preset);
}

static bool read_maps(Config *config, Problem *problem)
{
    ServerConfig *server = &config->server;
    return (!config->maps[0] || map_loader_add_folder(&server->maps, config->maps, problem)) &&
           map_loader_read_rotation(&server->maps, config->map_list, NULL, &server->room.rotation,
                                    problem);
}

static bool read_room_types(Config *config, Problem *problem)
{
    ServerConfig *server = &config->server;
    if (config->room_types[0] &&
        !room_types_read(config->room_types, (Preset)config->preset, &server->maps,
                         config->other_types, &server->other_type_count, problem))
        return false;
    for (size_t i = 0; i < server->other_type_count; i++)
        if (text_names_match(config->other_types[i].name, server->room.name))
            text_copy(server->room.name, LABEL_SIZE, "default");
    if (server->maps.count > LOBBY_MOST_MAPS)
        log_write(LOG_WARNING, "there are %u maps, but a lobby lists only the first %d",
                  server->maps.count, LOBBY_MOST_MAPS);
    return true;
}

/* Any other heading may have been meant to confine the keys under it. */
static void check_heading(const char *path, int line_number, const char *heading)
{
    static const char plain[] =
        "@(server|arcfire|general|main|settings|game|rules|rooms|network|limits|"
        "moderation|records|logging|enemies|weapons|players|waves|pools)";
    if (fnmatch(plain, option_name_from(heading, strlen(heading)).text, FNM_EXTMATCH) != 0)
        log_write(
            LOG_WARNING,
            "%s:%d: [%s] is only a heading, so the keys under it apply to every room; for a "
            "type of room with rules of its own, put a file in the folder that room_types names",
            path, line_number, heading);
}

/* Named rooms are seldom full, so a server needs more rooms than its players would fill. */
static int32_t default_max_rooms(const ServerConfig *server)
{
    int32_t filled = (server->max_players + server->room.size - 1) / server->room.size;
    return MIN(MAX(2 * filled, LEAST_DEFAULT_ROOMS), server->max_players);
}

static bool check_record(const Config *config, Problem *problem)
{
    return !config->server.record || config->data_dir[0] ||
           problem_set(problem,
                       "record is on, but there is nowhere to save replays: add --data-dir");
}

static bool check_name(const ServerConfig *server, Problem *problem)
{
    const char *fault = text_name_fault(server->name);
    if (fault)
        return problem_set(problem, "the server's name %s: give another with --name", fault);
    return true;
}

/* It travels in a header, where anything else would not arrive as it was sent. */
static bool check_token(const char *token, Problem *problem)
{
    for (; *token; token++)
        if (*token <= ' ' || *token > '~')
            return problem_set(problem, "the admin token has a space or a character that is not "
                                        "ASCII: make another with `openssl rand -hex 16`");
    return true;
}

/* `prefix` begins the names of the two flags. */
static bool find_address(const char *prefix, const char *bind, int32_t port, Address *address,
                         Problem *problem)
{
    Endpoint endpoint;
    Problem why;
    if (!endpoint_parse(bind, 0, &endpoint, &why))
        return problem_set(problem, "--%sbind: %s", prefix, why.text);
    if (endpoint.port)
        return problem_set(problem, "--%sbind takes no port: write --%sbind %s --%sport %u", prefix,
                           prefix, endpoint.host, prefix, endpoint.port);
    endpoint.port = (uint16_t)port;
    return endpoint_resolve(&endpoint, address, &why) ||
           problem_set(problem, "--%sbind: %s", prefix, why.text);
}

static bool check_web(Config *config, Problem *problem)
{
    static const char *const names[] = {"web_port", "web_bind", "web_url", "trusted_proxies"};
    WebConfig *web = &config->web;
    web->has_port = is_set(config, "web_port");
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (!web->enabled && is_set(config, names[i]))
            log_write(LOG_WARNING, "%s has no effect, because web is off: add --web", names[i]);
    int32_t port = web->has_port ? web->port : config->port;
    if (web->enabled && port && port == config->http_port)
        return problem_set(problem,
                           "the page and the metrics would both be on TCP port %d, but the "
                           "metrics must not be public: change --web-port or --http-port",
                           port);
    return web_config_complete(web, problem);
}

static bool find_sidecar(char *const *environment, uint16_t *port, Problem *problem)
{
    static const char prefix[] = "AGONES_SDK_HTTP_PORT=";
    for (; environment && *environment; environment++) {
        if (strncmp(*environment, prefix, strlen(prefix)) != 0)
            continue;
        const char *text = *environment + strlen(prefix);
        char *end;
        long number = strtol(text, &end, 10);
        if (*text && (*end || number < 1 || number > UINT16_MAX))
            return problem_set(problem, "%s is not a port: Agones sets this itself, so remove it",
                               *environment);
        *port = (uint16_t)number;
    }
    return true;
}

bool config_read(Config *config, int argc, char *const *argv, char *const *environment,
                 Problem *problem)
{
    *config = (Config){
        .argc = argc,
        .argv = argv,
        .groups = {{"Server", server_options, COUNT_OF(server_options), config},
                   {"Rules", rules_options, rules_option_count, &config->server.room.rules}},
    };
    OptionsDesc desc = {
        .program = CONFIG_PROGRAM,
        .protocol = PROTOCOL_NEWEST,
        .summary = "Hosts games of Arcfire, in rooms that open as players arrive.",
        .groups = config->groups,
        .group_count = COUNT_OF(config->groups),
        .environment = environment,
        .owns_variables = true,
        .check_heading = check_heading,
    };
    if (!options_read(&config->options, desc, argc, argv, problem))
        return false;
    if (config->options.wants_help || config->options.wants_version || is_set(config, "check_map"))
        return true;
    if (options_flag_text(&config->options, "map", 1))
        log_write(LOG_WARNING, "only the last --map counts: for a rotation, write --map A,B");
    if (!read_maps(config, problem))
        return false;

    make_own_types(config);
    config->capacity = config->server.max_players;
    config->server.limits_spectators = is_set(config, "max_spectators");
    if (!is_set(config, "max_rooms"))
        config->server.max_rooms = default_max_rooms(&config->server);
    if (!is_set(config, "seed"))
        secure_random(&config->server.seed, sizeof config->server.seed);
    config_warn(&config->server);
    if (config->server.allow_list && !config->data_dir[0])
        log_write(LOG_WARNING,
                  "allow_list is on, but without a data_dir the list is empty at each start");
    if (config->server.community.chat_log && config->log_level > LOG_INFO)
        log_write(LOG_WARNING,
                  "chat_log is on, but log_level leaves its lines out: set that to info");
    return check_name(&config->server, problem) && check_record(config, problem) &&
           room_type_check_size(&config->server.room, problem) &&
           read_room_types(config, problem) && check_token(config->admin_token, problem) &&
           check_web(config, problem) && find_sidecar(environment, &config->agones_port, problem) &&
           find_address("", config->bind, config->port, &config->address, problem) &&
           find_address("http-", config->http_bind, config->http_port, &config->http_address,
                        problem);
}

void config_destroy(Config *config)
{
    map_library_clear(&config->server.maps);
}

bool config_shows_leaderboard_page(const Config *config)
{
    if (is_set(config, "leaderboard_page"))
        return config->leaderboard_page;
    return !config->server.password[0] && !config->server.allow_list;
}
