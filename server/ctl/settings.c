#include "server/ctl/settings.h"

#include "common/base/text.h"
#include "common/http/call.h"

#include <string.h>

/* clang-format off */
#define AT(field) .name = #field, .offset = offsetof(CtlSettings, field)
#define TEXT(field) AT(field), .type = OPTION_TEXT, .size = sizeof(((CtlSettings *)0)->field)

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
     .help = "With kick or ban: what the player is told."},
    {AT(force), .type = OPTION_SWITCH, .flag_only = true,
     .help = "With ban: go ahead though several players share the address."},
    {TEXT(room), .flag_only = true, .unit = "NAME", .help = "With say: only this room."},
    {AT(seconds), .type = OPTION_NUMBER, .max = 86400, .flag_only = true, .unit = "N",
     .help = "With drain: the longest wait, in place of the server's drain_seconds."},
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
    if (!found)
        return options_source(options, "data_dir") != SOURCE_FLAG ||
               problem_set(problem, "no server is running in %s: check --data-dir",
                           settings->data_dir);
    ip_format(runtime.http.ip, target->http.host);
    target->http.port = runtime.http.port;
    target->game = runtime.game;
    if (options_source(options, "admin_token") != SOURCE_FLAG)
        text_copy(target->token, sizeof target->token, runtime.admin_token);
    return true;
}
