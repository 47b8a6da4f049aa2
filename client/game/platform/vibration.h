/* Runs a gamepad's motors. This is the platform's job because SDL cannot do it in a browser. */
#pragma once

#include <SDL.h>

typedef struct Vibration {
    double low, high; /* the strength of the heavy motor and of the light one, from 0 to 1 */
    int32_t duration_ms;
} Vibration;

/* It replaces any that is under way. A pad with no motors ignores it. */
void vibration_play(SDL_GameController *pad, Vibration vibration);
