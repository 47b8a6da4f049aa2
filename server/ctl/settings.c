#include "server/ctl/settings.h"

#include "common/base/text.h"
#include "common/http/call.h"
#include "protocol/community_messages.h"
#include "server/data/identity.h"

#include <string.h>
#include <unistd.h>

/* clang-format off */
#define AT(field) .name = #field, .offset = offsetof(CtlSettings, field)
#define TEXT(field) AT(field), .type = OPTION_TEXT, .size = sizeof(((CtlSettings *)0)->field)
#define NUMBER(most) .type = OPTION_NUMBER, .min = 1, .max = (most), .flag_only = true, .unit = "N"
#define CHOICE(...) .type = OPTION_CHOICE, .words = (const char *const[]){__VA_ARGS__, NULL}, .flag_only = true

static const Option table[] = {
    {TEXT(server), .unit = "HOST[:PORT]",
     .help = "The server's HTTP address, if it is not on this machine."},
    {TEXT(data_dir), .unit = "FOLDER",
     .help = "The server's data folder, where it leaves its address and a token."},
    {TEXT(http_bind), .initial = "127.0.0.1", .unit = "ADDR", .help = "As given to the server."},
    {AT(http_port), .type = OPTION_NUMBER, .max = UINT16_MAX, .initial = "7778", .unit = "PORT",
     .help = "As given to the server."},
    {TEXT(admin_token), .secret = true, .unit = "TEXT", .help = "As given to the server."},
    {TEXT(reason), .flag_only = true, .unit = "TEXT",
     .help = "With kick, ban, mute and the like: why, which the player is told."},
    {.name = "for", .offset = offsetof(CtlSettings, duration), .type = OPTION_TEXT, .size = NAME_SIZE,
     .flag_only = true, .unit = "TIME",
     .help = "With kick, ban, mute or drain: how long, such as 90s, 10m, 2h or 7d."},
    {AT(seconds), .type = OPTION_NUMBER, .max = SANCTION_MAX_SECONDS, .flag_only = true, .unit = "N",
     .help = "The same in seconds. A drain waits this long at most, in place of drain_seconds."},
    {AT(as), CHOICE("any", "id", "name", "address", "identity"), .unit = "WHAT",
     .help = "What WHO is, where it could be taken two ways."},
    {AT(by), CHOICE("automatic", "identity", "address", "name"), .unit = "WHAT",
     .help = "With a player: list only their identity, their address, or their name at that address."},
    {AT(force), .type = OPTION_SWITCH, .flag_only = true,
     .help = "With ban or mute: take in the whole address, though others share it."},
    {AT(left), .type = OPTION_SWITCH, .flag_only = true,
     .help = "With players: those who have left in the last hour."},
    {TEXT(room), .flag_only = true, .unit = "NAME", .help = "With say: only this room."},
    {AT(cancel), .type = OPTION_SWITCH, .flag_only = true, .help = "With drain: call it off."},
    {TEXT(room_type), .flag_only = true, .unit = "NAME", .help = "With rounds or top: only this type."},
    {TEXT(player), .flag_only = true, .unit = "WHO",
     .help = "With rounds: only those of this name or identity."},
    {AT(before), NUMBER(INT32_MAX), .help = "With rounds: only those before this round."},
    {TEXT(map), .flag_only = true, .unit = "NAME", .help = "With top: only this map, or generated."},
    {AT(difficulty), CHOICE("easy", "normal", "hard"), .unit = "LEVEL", .help = "With top: only this difficulty."},
    {AT(team_size), NUMBER(PLAYER_MAX_NUMBER), .help = "With top: only teams of this size."},
    {TEXT(day), .flag_only = true, .unit = "DATE",
     .help = "With top: only the daily run, of today or of a day like 2026-01-31."},
    {AT(limit), NUMBER(INT32_MAX), .help = "With rounds, top or audit: how many to show."},
    {AT(json), .type = OPTION_SWITCH, .flag_only = true,
     .help = "Print the server's answer as JSON."},
};
/* clang-format on */

OptionGroup settings_group(CtlSettings *settings)
{
    return (OptionGroup){"Options", table, COUNT_OF(table), settings};
}

static bool parse_server(const char *text, Endpoint *endpoint, Problem *problem)
{
    static const char scheme[] = "http://";
    char address[HOST_SIZE];
    text_copy(address, sizeof address,
              text + (strncmp(text, scheme, strlen(scheme)) ? 0 : strlen(scheme)));
    if (!strstr(address, "://"))
        address[strcspn(address, "/")] = '\0';
    return endpoint_parse(address, HTTP_DEFAULT_PORT, endpoint, problem);
}

bool settings_find_target(const CtlSettings *settings, const Options *options, CtlTarget *target,
                          Problem *problem)
{
    *target = (CtlTarget){.http.port = (uint16_t)settings->http_port};
    text_copy(target->token, sizeof target->token, settings->admin_token);
    if (settings->server[0])
        return parse_server(settings->server, &target->http, problem);
    bool everywhere = strcmp(settings->http_bind, "0.0.0.0") == 0;
    text_copy(target->http.host, HOST_SIZE, everywhere ? "127.0.0.1" : settings->http_bind);
    if (options_source(options, "http_port") == SOURCE_FLAG)
        return true;

    RuntimeFile runtime;
    bool found;
    if (!runtime_file_read(settings->data_dir, &runtime, &found, problem))
        return false;
    /* A variable may name a folder that the server does not use, as the image's does when it is
     * given --data-dir. But a folder with a key is some server's, and no other may answer for it.
     */
    DataFolder folder = {settings->data_dir, -1};
    bool is_meant =
        options_source(options, "data_dir") == SOURCE_FLAG || found ||
        (folder.path[0] && access(data_folder_path_of(&folder, IDENTITY_NAME).text, F_OK) == 0);
    if (!is_meant)
        return true;
    if (!found || data_folder_is_idle(settings->data_dir))
        return problem_set(problem, "no server is running in %s%s: check --data-dir",
                           settings->data_dir,
                           found ? ", which is a copy or was left by a crash" : "");
    ip_format(runtime.http.ip, target->http.host);
    target->http.port = runtime.http.port;
    target->game = runtime.game;
    if (options_source(options, "admin_token") != SOURCE_FLAG)
        text_copy(target->token, sizeof target->token, runtime.local_token);
    return true;
}
