/* The HUD is everything that is drawn over the world during play. It also handles the keys
 * while a line of chat is typed. This is the only header of the folder that the
 * application uses. */
#pragma once

#include "client/game/hud/state/lag_diagnosis.h"
#include "client/game/hud/state/mute_list.h"
#include "client/game/sprites/atlas.h"

typedef struct Hud Hud;

/* The overlay canvas must outlive it. */
Hud *hud_create(const Canvas *canvas);
void hud_destroy(Hud *hud);

/* Drops what past events have left on the screen, for when the time jumps. */
void hud_forget(Hud *hud);

void hud_on_event(Hud *hud, const Event *event, const RoomState *room, Micros now);

/* Returns true for an event that the game must not also act on, as while typing. */
bool hud_handle(Hud *hud, Client *client, const SDL_Event *event, Micros now);

/* Acts on the on-screen buttons for chat, and ignores the others. */
void hud_press(Hud *hud, Client *client, TouchButton button, Micros now);

void hud_toggle_diagnostics(Hud *hud);

/* The sprites on the overlay canvas, for whatever else is drawn there. */
const Atlas *hud_atlas(const Hud *hud);

/* The caller drops the lines of those who are in it. */
MuteList *hud_mute_list(Hud *hud);

bool hud_is_typing(const Hud *hud);

/* How many bytes of the server's greeting have been shown. */
size_t hud_greeting_read(const Hud *hud);

/* Records the frame's measurements. Call it after every update, drawn or not, or the time spent
 * minimised would count as one long frame. */
void hud_measure(Hud *hud, const FrameView *frame);
LagDiagnosis hud_diagnosis(const Hud *hud);

/* Where the scoreboard leaves room for a button, beside its title. Another can go to its left. */
Area hud_scoreboard_button(const FrameView *frame);

void hud_draw(Hud *hud, const FrameView *frame);
