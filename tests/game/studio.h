/* The game's own drawing and sound, of a Brawl, with no display and no loudspeaker. */
#pragma once

#include "client/game/app/window.h"
#include "client/game/hud/hud.h"
#include "client/game/sound/sound.h"
#include "client/game/world/scenery.h"
#include "tests/game/brawl.h"

typedef struct Studio {
    Brawl *brawl;
    Window window;
    Sound *sound;
    Camera camera;
    Scenery *scenery;
    Hud *hud;
    bool shows_scoreboard;

    /* By the client and the drawing, leaving out the server and the simulated link. */
    uint64_t allocations;
} Studio;

/* Opens a window on SDL's software renderer that nobody sees. */
void studio_open_window(Window *window);

/* Play has been going for some seconds, so the client's buffers have grown. */
Studio *studio_create(int32_t enemies);
void studio_destroy(Studio *studio);

/* A frame is brawl_advance and then these two. SDL fills no pixel before window_end_frame. */
void studio_update(Studio *studio);
void studio_draw(Studio *studio);

/* How many of the client's sights are on the canvas. */
size_t studio_visible(Studio *studio);
