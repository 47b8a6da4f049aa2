/* The screen on which the game is played, from dialling a server to leaving it. Each frame: pass in
 * the events, update, and draw. */
#pragma once

#include "client/game/settings.h"
#include "client/game/trace.h"
#include "client/game/window.h"

typedef struct Play Play;

typedef struct PlayDesc {
    const Settings *settings;
    Address server;
    Trace *trace; /* must outlive the Play, as must the window */
} PlayDesc;

/* NULL if the machine gives no socket. */
Play *play_create(const PlayDesc *desc, Window *window, Micros now, Problem *problem);

/* Leaves the server. Accepts NULL. */
void play_destroy(Play *play, Micros now);

void play_handle(Play *play, const SDL_Event *event);

/* False once the client has ended, and the problem says why. */
bool play_update(Play *play, Micros now, Problem *problem);

void play_draw(Play *play);
