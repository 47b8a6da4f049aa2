#include "client/game/app/own_game.h"

#include <stdio.h>
#include <string.h>

void own_game_start(OwnGame *game, Platform *platform, LocalServerDesc desc,
                    const JoinRequest *request, int bots, Micros now)
{
    *game = (OwnGame){.kind = desc.kind, .request = *request, .bots = bots};
    char name[SENTENCE_SIZE + sizeof "'s game"];
    snprintf(name, sizeof name, "%s's game", request->name);
    /* The password guards the whole server, or strangers could still open rooms of their own. */
    memcpy(game->request.password, request->wish.password, PASSWORD_SIZE);
    game->request.wish.password[0] = '\0';
    desc.name = name;
    desc.password = game->request.password;
    game->server = local_server_start(platform, desc, now);
}

void own_game_stop(OwnGame *game)
{
    local_server_stop(game->server);
    game->server = NULL;
}

OwnGameNews own_game_update(OwnGame *game, Micros now, Problem *problem)
{
    if (!game->server)
        return OWN_GAME_NO_NEWS;
    LocalServerState state = local_server_poll(game->server, now, problem);
    if (state == LOCAL_SERVER_FAILED)
        return OWN_GAME_FAILED;
    if (state == LOCAL_SERVER_STARTING || game->has_joined)
        return OWN_GAME_NO_NEWS;
    LocalServerInfo info = local_server_info(game->server);
    game->request.server = info.endpoint;
    game->request.pins_server_key = true;
    memcpy(game->request.server_key, info.key, KEY_BYTES);
    game->has_joined = true;
    return OWN_GAME_READY;
}

bool own_game_send_bots(OwnGame *game, const char *room, Problem *problem)
{
    return local_server_add_bots(game->server, room, game->bots, problem);
}
