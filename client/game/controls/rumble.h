/* Chooses how a gamepad shakes for what happens to its own player. */
#pragma once

#include "client/core/session/room_state.h"

#include <SDL.h>

/* All zero is still. */
typedef struct Rumble {
    double strength; /* of the shake that lasts until `ends`, which a weaker one must not cut off */
    Micros ends;
} Rumble;

void rumble_on_event(Rumble *rumble, SDL_GameController *pad, const Event *event,
                     const RoomState *room, Micros now);
