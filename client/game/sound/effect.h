/* The sound effects. Each is a few lines in the table in effect.c, and is synthesised at start. */
#pragma once

#include "client/core/session/event.h"

typedef enum Effect {
    EFFECT_FIRST_SHOT, /* one for each weapon */
    EFFECT_DRY = EFFECT_FIRST_SHOT + WEAPON_COUNT,
    EFFECT_THUD,
    EFFECT_CHOP,
    EFFECT_SPLINTER,
    EFFECT_FIRE_FALLS,
    EFFECT_FIRE_LANDS,
    EFFECT_ENEMY_HURT,
    EFFECT_ENEMY_DEATH,
    EFFECT_PLAYER_HURT,
    EFFECT_PLAYER_DOWN,
    EFFECT_RESPAWN,
    EFFECT_PICKUP,
    EFFECT_WAVE,
    EFFECT_ROUND,
    EFFECT_CHAT,
    EFFECT_TICK,
    EFFECT_COUNT, /* also stands for silence */
} Effect;

#define SHOT_EFFECT(weapon) (EFFECT_FIRST_SHOT + (weapon)-WEAPON_FIRST)

enum { EFFECT_RATE_HZ = 44100, EFFECT_CHANNELS = 2 };

/* Gives interleaved stereo samples for the caller to free, and how many there are in all. */
int16_t *effect_render(Effect effect, size_t *count);

/* What an event sounds like to the member numbered `own`, who hears from `ear`. */
typedef struct Cue {
    Effect effect;
    double gain; /* from 0 to 1 */
    double pan;  /* from -1 on the left to 1 on the right */
} Cue;

Cue cue_for(const Event *event, Point ear, uint32_t own);
