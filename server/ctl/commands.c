#include "server/ctl/commands.h"

#include "server/ctl/show.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static json_t *player_from(const char *text)
{
    bool is_id = strspn(text, "0123456789") == strlen(text);
    return is_id ? json_integer(strtoll(text, NULL, 10)) : json_string(text);
}

static json_t *kick_body(const char *argument, const CtlSettings *settings, const Options *options)
{
    (void)options;
    return json_pack("{so ss}", "player", player_from(argument), "reason", settings->reason);
}

static json_t *ban_body(const char *argument, const CtlSettings *settings, const Options *options)
{
    (void)options;
    IpAddress ip;
    /* Text such as ace::b0b is a player's name. Every public address starts with a digit. */
    bool is_address = isdigit((unsigned char)argument[0]) && ip_parse(argument, &ip);
    return json_pack("{so ss sb}", is_address ? "address" : "player",
                     is_address ? json_string(argument) : player_from(argument), "reason",
                     settings->reason, "force", settings->force);
}

static json_t *unban_body(const char *argument, const CtlSettings *settings, const Options *options)
{
    (void)settings;
    (void)options;
    return json_pack("{ss}", "address", argument);
}

static json_t *say_body(const char *argument, const CtlSettings *settings, const Options *options)
{
    (void)options;
    return json_pack("{ss ss*}", "text", argument, "room",
                     settings->room[0] ? settings->room : NULL);
}

static json_t *drain_body(const char *argument, const CtlSettings *settings, const Options *options)
{
    (void)argument;
    bool given = options_source(options, "seconds") == SOURCE_FLAG;
    return json_pack("{so*}", "seconds", given ? json_integer(settings->seconds) : NULL);
}

static const CtlCommand commands[] = {
    {"status", NULL, "", "/status", NULL, show_status},
    {"health", NULL, "", "/healthz", NULL, show_health},
    {"players", NULL, "", "/admin/players", NULL, show_players},
    {"bans", NULL, "", "/admin/bans", NULL, show_bans},
    {"kick", "a player's id or name", "reason", "/admin/kick", kick_body, show_kick},
    {"ban", "a player's id or name, or an address", "reason force", "/admin/ban", ban_body,
     show_ban},
    {"unban", "an address", "", "/admin/unban", unban_body, show_unban},
    {"say", "the text", "room", "/admin/say", say_body, show_say},
    {"drain", NULL, "seconds", "/admin/drain", drain_body, show_drain},
};

const char commands_help[] =
    "Commands:\n"
    "  status                    The server's name, players and load.\n"
    "  health                    Exit with 0 while the server ticks, and 1 if not.\n"
    "  players                   Who is there, with their ids and addresses.\n"
    "  kick ID|NAME              Remove a player, who may join again.\n"
    "  ban ID|NAME|ADDRESS       Remove everyone at an address, and keep them out.\n"
    "  unban ADDRESS             Lift a ban.\n"
    "  bans                      List the bans.\n"
    "  say TEXT                  Show a notice in the chat.\n"
    "  drain                     Refuse newcomers, and stop when the rounds end.\n"
    "\n"
    "All but status and health need a server that has an admin token.\n"
    "Exits with 0 on success, 1 on failure, and 2 for bad usage.\n";

const CtlCommand *commands_find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(commands[i].name, name) == 0)
            return &commands[i];
    return NULL;
}
