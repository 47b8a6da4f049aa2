#include "server/app/host/config.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "common/net/resolver.h"
#include "server/app/host/config_warnings.h"
#include "server/app/host/log_writer.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_DEFAULT_ROOMS = 64, RULE_TEXT_SIZE = 128 };

/* clang-format off */
#define AT(field) .offset = offsetof(Config, field)
#define TEXT(field) .type = OPTION_TEXT, AT(field), .size = sizeof(((Config *)0)->field)
#define NUMBER(field, low, high) .type = OPTION_NUMBER, AT(field), .min = (low), .max = (high)
#define CHOICE(field, names) .type = OPTION_CHOICE, AT(field), .words = (names)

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
     .help = "Where the server's key and the bans are kept; without it they last for one run."},
    {.name = "preset", CHOICE(preset, preset_names), .initial = "survival", .unit = "NAME",
     .help = "A set of rules to start from; any rule that you set wins over it."},
    {.name = "name", TEXT(server.name), .initial = "Arcfire", .unit = "TEXT",
     .help = "The server's name, which players see."},
    {.name = "password", TEXT(server.password), .secret = true, .unit = "TEXT",
     .help = "What players must give to join."},
    {.name = "admin_token", TEXT(admin_token), .secret = true, .unit = "TEXT",
     .help = "What the admin API asks for; without it that is off."},
    {.name = "max_players", NUMBER(server.max_players, 1, SERVER_MAX_PLAYERS), .initial = "256",
     .unit = "N", .help = "The most players and spectators on the server."},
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
    {.name = "drain_seconds", NUMBER(drain_seconds, 0, CONFIG_MAX_DRAIN_SECONDS), .initial = "600",
     .unit = "SECONDS", .help = "The longest that a drain waits for the rounds to end."},
    {.name = "agones_empty_seconds", NUMBER(agones_empty_seconds, 1, 86400), .initial = "60",
     .unit = "SECONDS", .help = "Under Agones, how long an allocated server stays empty before it "
                                "asks to be shut down."},
    {.name = "queries", .type = OPTION_SWITCH, AT(queries), .initial = "on",
     .help = "Answer A2S queries, which server lists and hosting tools send."},
    {.name = "batching", .type = OPTION_SWITCH, AT(batching), .initial = "on",
     .help = "Read and send inputs and snapshots many to a system call, where the system can."},
    {.name = "seed", .type = OPTION_SEED, AT(server.seed), .unit = "N",
     .help = "Decides the maps and the waves; random unless set."},
    {.name = "log_level", CHOICE(log_level, log_level_names), .initial = "info", .unit = "LEVEL",
     .help = "The least that a line must matter to be logged."},
    {.name = "log_format", CHOICE(log_format, log_format_names), .initial = "text", .unit = "FORMAT",
     .help = "Plain lines, or one JSON object on each."},
    {.name = "check_config", .type = OPTION_SWITCH, AT(check_only), .flag_only = true,
     .help = "Check the settings, print them as an INI file, and exit."},
};
/* clang-format on */

static bool is_set(const Config *config, const char *name)
{
    return options_source(&config->options, name) != SOURCE_INITIAL;
}

/* Rule by rule, so that the user's values stay and --check-config can tell the two apart. */
static void apply_preset(Config *config)
{
    Rules plain = rules_default(), preset = preset_rules((Preset)config->preset);
    for (size_t i = 0; i < rules_option_count; i++) {
        const Option *rule = &rules_options[i];
        if (option_load(rule, &preset) == option_load(rule, &plain))
            continue;
        char text[RULE_TEXT_SIZE];
        option_format(rule, &preset, text, sizeof text);
        options_preset(&config->options, rule->name, text);
    }
    if (preset_mode((Preset)config->preset) == MODE_CAMPAIGN)
        options_preset(&config->options, "room_size", "8");
}

/* A room's leader can choose another preset. The rules that the host has set win there too. */
static void list_other_games(Config *config)
{
    ServerConfig *server = &config->server;
    server->other_games = config->other_games;
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        if (preset == (Preset)config->preset || preset == PRESET_BENCH)
            continue;
        RoomConfig *game = &config->other_games[server->other_game_count++];
        *game = (RoomConfig){.title = preset_title(preset),
                             .mode = preset_mode(preset),
                             .size = server->room.size,
                             .rules = preset_rules(preset)};
        for (const Option *rule = rules_options; rule < rules_options + rules_option_count; rule++)
            if (is_set(config, rule->name))
                option_store(rule, &game->rules, option_load(rule, &server->room.rules));
    }
}

/* Named rooms are seldom full, so a server needs more rooms than its players would fill. */
static int32_t default_max_rooms(const ServerConfig *server)
{
    int32_t filled = (server->max_players + server->room.size - 1) / server->room.size;
    return MIN(MAX(2 * filled, LEAST_DEFAULT_ROOMS), server->max_players);
}

static bool check_name(const ServerConfig *server, Problem *problem)
{
    const char *fault = text_name_fault(server->name);
    if (fault)
        return problem_set(problem, "the server's name %s: give another with --name", fault);
    return true;
}

static bool check_room_size(const RoomConfig *room, Problem *problem)
{
    if (room->mode == MODE_CAMPAIGN && room->size > CAMPAIGN_MAX_PLAYERS)
        return problem_set(problem,
                           "room_size is %d, but a campaign takes at most %d players: lower it, or "
                           "choose another preset",
                           room->size, CAMPAIGN_MAX_PLAYERS);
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
    };
    if (!options_read(&config->options, desc, argc, argv, problem))
        return false;
    if (config->options.wants_help || config->options.wants_version)
        return true;

    list_other_games(config);
    apply_preset(config);
    config->server.room.title = preset_title((Preset)config->preset);
    config->server.room.mode = preset_mode((Preset)config->preset);
    if (!is_set(config, "max_rooms"))
        config->server.max_rooms = default_max_rooms(&config->server);
    if (!is_set(config, "seed"))
        secure_random(&config->server.seed, sizeof config->server.seed);
    config_warn(&config->server);
    return check_name(&config->server, problem) && check_room_size(&config->server.room, problem) &&
           check_token(config->admin_token, problem) && check_web(config, problem) &&
           find_sidecar(environment, &config->agones_port, problem) &&
           find_address("", config->bind, config->port, &config->address, problem) &&
           find_address("http-", config->http_bind, config->http_port, &config->http_address,
                        problem);
}
