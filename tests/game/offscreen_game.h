/* Runs the game's real drawing and sound code on a Brawl, with SDL's dummy video and audio
 * drivers, so that tests and benchmarks need no display or loudspeaker. */
#pragma once

#include "client/game/hud/hud.h"
#include "client/game/sound/sound.h"
#include "client/game/window/window.h"
#include "client/game/world/world_renderer.h"
#include "tests/game/brawl.h"

typedef struct OffscreenGame {
    Brawl *brawl;
    Window window;
    Preferences preferences;
    Sound *sound;
    Camera camera;
    WorldRenderer *world;
    Hud *hud;
    bool shows_scoreboard;
    TouchView touch;

    /* Allocations by the client and the drawing, without the server and the simulated link. */
    uint64_t allocations;
} OffscreenGame;

/* Opens a window on SDL's software renderer that nobody sees. */
void offscreen_window_open(Window *window, bool fills);

/* No frame has been played yet. */
OffscreenGame *offscreen_game_join(ServerDesc server);

/* A brawl_survival. Play has been going for some seconds, so the client's buffers have grown. */
OffscreenGame *offscreen_game_create(int32_t enemies);

/* The last boss has just begun its last phase on hard, against the player and seven bots, all
 * with a whole run's upgrades. */
OffscreenGame *offscreen_game_create_boss_fight(void);

void offscreen_game_destroy(OffscreenGame *game);

/* A frame is brawl_advance and then these two. SDL fills no pixel before window_end_frame. */
void offscreen_game_update(OffscreenGame *game);
void offscreen_game_draw(OffscreenGame *game);

/* Counts the client's entities that are on the canvas. */
size_t offscreen_game_visible_count(OffscreenGame *game);
