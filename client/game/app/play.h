/* A Play is the game itself, over one link to a server. It owns the connection, the input, the
 * camera, the world renderer and the HUD, and passes the client's events to them and to the sound
 * and the trace. In each frame, pass in the events, then update, and then draw. */
#pragma once

#include "client/game/app/device.h"
#include "client/game/settings/launch_settings.h"
#include "client/game/sound/sound.h"
#include "client/game/sprites/atlas.h"
#include "client/game/trace/trace.h"
#include "client/game/window/window.h"
#include "common/base/transport.h"

typedef struct Play Play;

/* Everything that it points to must outlive the Play. */
typedef struct PlayDesc {
    const LaunchSettings *settings;
    Preferences *preferences; /* it records the lessons that the player has done */
    Window *window;
    Sound *sound;
    Trace *trace;
    const Devices *devices;
} PlayDesc;

/* Takes ownership of the link, and starts to join over it. `resume` may be NULL. */
Play *play_create(const PlayDesc *desc, const JoinRequest *request, const ResumeTicket *resume,
                  ClientLink link, Micros now);

/* Leaves the server. Accepts NULL. */
void play_destroy(Play *play, Micros now);

/* What an event asks of the Play's owner. */
typedef enum PlayRequest {
    PLAY_WANTS_NOTHING,
    PLAY_WANTS_MENU,
    PLAY_WANTS_KEYBOARD,
    PLAY_WANTS_READY,
    PLAY_WANTS_INVITE,
    PLAY_WANTS_RECORDING, /* started or stopped */
} PlayRequest;

PlayRequest play_handle(Play *play, const SDL_Event *event);

/* Releases every key, button and finger, and reads where the mouse is.
 * Call it when the screen changes. */
void play_reset_input(Play *play);

/* Hides a member's chat from this player. It goes by name, so it holds if the member comes back
 * under another number. A number that nobody has, or the player's own, is never muted. */
void play_set_muted(Play *play, uint32_t member, bool muted);
bool play_is_muted(const Play *play, uint32_t member);

/* How many waves of this run of the campaign were over before the player came. Someone who has
 * resumed their place is taken to have been there from the start. */
uint32_t play_waves_missed(const Play *play);

/* The sprites on the overlay canvas. */
const Atlas *play_atlas(const Play *play);

bool play_is_typing(const Play *play);
Client *play_client(const Play *play);
const ClientStatus *play_status(const Play *play);
bool play_resume_ticket(const Play *play, ResumeTicket *ticket);

void play_update(Play *play, Micros now);

/* Draws the state that the last play_update left. */
void play_draw(Play *play);

/* What the last play_update left, or NULL before the first. */
const FrameView *play_frame(const Play *play);
