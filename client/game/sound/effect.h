/* The sound effects are synthesised when the game starts, so there are no audio files. Each
 * effect is a few notes in the table in effect.c. */
#pragma once

#include "client/core/session/event.h"

typedef enum SoundEffect {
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
} SoundEffect;

#define SHOT_EFFECT(weapon) (EFFECT_FIRST_SHOT + (weapon)-WEAPON_FIRST)

enum { EFFECT_RATE_HZ = 44100, EFFECT_CHANNELS = 2 };

/* Returns interleaved stereo samples for the caller to free, and how many there are in all. */
int16_t *effect_render(SoundEffect effect, size_t *count);
