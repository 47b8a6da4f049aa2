/* The state that the files of this folder share. */
#pragma once

#include "client/game/bests/best_keeper.h"
#include "client/game/menu/menu.h"
#include "client/game/sprites/atlas.h"
#include "client/game/view/frame_view.h"

typedef struct PickState {
    bool has_card;
    uint8_t card;
    uint8_t bullet; /* the one that would get it */
    bool sent;
} PickState;

typedef struct Dialog {
    /* The owner keeps these up to date. Without a game, `frame` is NULL. */
    const FrameView *frame;
    Client *client;
    const Atlas *atlas;
    const BestKeeper *bests;
    bool links_replays; /* the server has a page to play them */

    DialogKind due;
    Micros arms_at;
    bool armed; /* what could be a shot now counts as a choice */
    PickState pick;
    size_t pages_turned; /* of the results, from the one that the player is on */
} Dialog;
