#include "server/app/answers.h"

#include "common/base/text.h"
#include "common/rules/preset.h"
#include "server/app/station.h"

QueryInfo answers_describe(void *context)
{
    const Station *station = context;
    const ServerConfig *config = &station->config->server;
    QueryInfo info = {.release = ARCFIRE_VERSION,
                      .players = server_players(station->server),
                      .max_players = (uint32_t)config->max_players,
                      .has_password = config->password[0]};
    text_copy(info.name, sizeof info.name, config->name);
    text_copy(info.preset, sizeof info.preset, preset_names[station->config->preset]);
    return info;
}

/* Who is on a server with a password is nobody else's business. */
size_t answers_list_players(void *context, QueryPlayer players[QUERY_MAX_PLAYERS], Micros now)
{
    Station *station = context;
    if (station->config->server.password[0])
        return 0;
    size_t members = control_attendees(station->server, station->listed, QUERY_MAX_PLAYERS),
           count = 0;
    for (const Attendee *member = station->listed; member < station->listed + members; member++)
        if (member->presence != PRESENCE_AWAY)
            players[count++] = (QueryPlayer){member->name, member->score, now - member->joined};
    return count;
}
