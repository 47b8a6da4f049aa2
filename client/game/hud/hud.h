/* All that is drawn over the world in play, and the keys that work it. */
#pragma once

#include "client/game/hud/lag_diagnosis.h"

typedef struct Hud Hud;

/* The canvas must outlive it. */
Hud *hud_create(const Canvas *canvas);
void hud_destroy(Hud *hud);

void hud_on_event(Hud *hud, const Event *event, const RoomState *room, Micros now);

/* Gives true for an event that the game must not also act on, as while typing. */
bool hud_handle(Hud *hud, Client *client, const SDL_Event *event, Micros now);
bool hud_is_typing(const Hud *hud);

/* Call it for each update, drawn or not, or the time spent minimised would be one long frame. */
void hud_measure(Hud *hud, const Frame *frame);
LagDiagnosis hud_diagnosis(const Hud *hud);

void hud_draw(Hud *hud, const Frame *frame);
