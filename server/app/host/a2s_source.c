#include "server/app/host/a2s_source.h"

#include "common/base/text.h"
#include "common/rules/preset.h"
#include "server/app/host/places.h"

/* Counting visits every room and seat, which a flood of queries must not cause for each answer. */
#define RECOUNT_AFTER (50 * MILLISECOND)

QueryInfo a2s_source_describe(A2sSource *source, Micros now)
{
    if (now >= source->recount_at) {
        Usage usage = server_usage(source->server);
        source->places_taken = places_taken(&usage);
        source->recount_at = now + RECOUNT_AFTER;
    }
    const ServerConfig *config = &source->config->server;
    QueryInfo info = {.release = ARCFIRE_VERSION,
                      .players = source->places_taken,
                      .max_players = (uint32_t)config->max_players,
                      .has_password = config->password[0]};
    text_copy(info.name, sizeof info.name, config->name);
    text_copy(info.preset, sizeof info.preset, preset_names[source->config->preset]);
    return info;
}

/* Who is on a server with a password is nobody else's business. */
size_t a2s_source_list_players(A2sSource *source, QueryPlayer players[QUERY_MAX_PLAYERS],
                               Micros now)
{
    if (source->config->server.password[0])
        return 0;
    size_t members = admin_list_members(source->server, source->listed, QUERY_MAX_PLAYERS),
           count = 0;
    for (const MemberInfo *member = source->listed; member < source->listed + members; member++)
        if (member->presence != PRESENCE_AWAY)
            players[count++] = (QueryPlayer){member->name, member->score, now - member->joined};
    return count;
}
