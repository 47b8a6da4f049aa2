#include "server/app/host/a2s_source.h"

#include "common/base/text.h"
#include "common/rules/preset.h"
#include "server/app/host/server_host.h"

QueryInfo a2s_source_describe(void *context)
{
    const ServerHost *host = context;
    const ServerConfig *config = &host->config->server;
    QueryInfo info = {.release = ARCFIRE_VERSION,
                      .players = server_players(host->server),
                      .max_players = (uint32_t)config->max_players,
                      .has_password = config->password[0]};
    text_copy(info.name, sizeof info.name, config->name);
    text_copy(info.preset, sizeof info.preset, preset_names[host->config->preset]);
    return info;
}

/* Who is on a server with a password is nobody else's business. */
size_t a2s_source_list_players(void *context, QueryPlayer players[QUERY_MAX_PLAYERS], Micros now)
{
    ServerHost *host = context;
    if (host->config->server.password[0])
        return 0;
    size_t members = admin_list_members(host->server, host->listed, QUERY_MAX_PLAYERS), count = 0;
    for (const MemberInfo *member = host->listed; member < host->listed + members; member++)
        if (member->presence != PRESENCE_AWAY)
            players[count++] = (QueryPlayer){member->name, member->score, now - member->joined};
    return count;
}
