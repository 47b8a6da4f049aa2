/* The game that Solo or Host runs on this machine: its server, and the bots that follow the player
 * into their room. All zero is none. */
#pragma once

#include "client/game/platform/local_server.h"
#include "client/game/settings/join_request.h"

typedef struct OwnGame {
    LocalServer *server;
    LocalServerKind kind;
    JoinRequest request; /* it names the server once that is ready */
    int bots;
    bool has_joined;
} OwnGame;

/* It gives the server the player's name, and the password in the request. */
void own_game_start(OwnGame *game, Platform *platform, LocalServerDesc desc,
                    const JoinRequest *request, int bots, Micros now);
void own_game_stop(OwnGame *game);

typedef enum OwnGameNews { OWN_GAME_NO_NEWS, OWN_GAME_READY, OWN_GAME_FAILED } OwnGameNews;

/* Call it in each frame. It gives OWN_GAME_READY once, and the caller then joins with `request`. */
OwnGameNews own_game_update(OwnGame *game, Micros now, Problem *problem);

/* Call it when the player first enters the room. */
bool own_game_send_bots(OwnGame *game, const char *room, Problem *problem);
