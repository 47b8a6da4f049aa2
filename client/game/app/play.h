/* A stay on one server, from dialling it to leaving it. Each frame: pass in the events, update, and
 * draw. */
#pragma once

#include "client/game/app/window.h"
#include "client/game/settings/settings.h"
#include "client/game/sound/sound.h"
#include "client/game/trace/trace.h"
#include "common/net/resolver.h"

typedef struct Play Play;

typedef struct PlayDesc {
    const LaunchSettings *settings;
    const JoinRequest *request;
    Address server;
    /* These must outlive the Play, as must the window. */
    Resolver *resolver;
    const Preferences *preferences;
    Sound *sound;
    Trace *trace;
} PlayDesc;

/* NULL if the machine gives no socket. */
Play *play_create(const PlayDesc *desc, Window *window, Micros now, Problem *problem);

/* Leaves the server. Accepts NULL. */
void play_destroy(Play *play, Micros now);

/* Returns true if the HUD took the event, as it takes the Escape that closes the chat line. */
bool play_handle(Play *play, const SDL_Event *event);

/* Lets go of everything and finds the mouse again, for when a menu opens or closes. */
void play_reset_input(Play *play);

bool play_is_typing(const Play *play);
const ClientStatus *play_status(const Play *play);

void play_update(Play *play, Micros now);

/* Shows what the update just before it found. */
void play_draw(Play *play);
