/* The sound effects are synthesised when the game starts, so there are no audio files. Each
 * effect is a few notes in the table in effect.c. */
#pragma once

#include "client/core/session/event.h"
#include "common/rules/upgrades.h"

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
    /* The campaign's shots and enemies. */
    EFFECT_FIRST_UPGRADE, /* a shot, plus the Upgrade that leads */
    EFFECT_BOUNCE = EFFECT_FIRST_UPGRADE + UPGRADE_COUNT,
    EFFECT_ARC,
    EFFECT_SHARDS,
    EFFECT_RETURN,
    EFFECT_PIERCED,
    EFFECT_BLAST,
    EFFECT_SPLASH,
    EFFECT_FREEZE,
    EFFECT_CLANG,
    EFFECT_MITE_DEATH,
    EFFECT_SPLITTER_DEATH,
    EFFECT_SHIELDER_DEATH,
    EFFECT_BOSS_HURT,
    EFFECT_WALL,
    EFFECT_ZONE_WARNING,
    EFFECT_ZONE_STRIKE,
    EFFECT_HEAL,
    /* From here on each is a signal, which the din of a fight cannot cut short. */
    EFFECT_FIRST_SIGNAL,
    EFFECT_VOLLEY_WARNING = EFFECT_FIRST_SIGNAL,
    EFFECT_VOLLEY_STRIKE,
    EFFECT_CURTAIN_WARNING,
    EFFECT_CURTAIN_STRIKE,
    EFFECT_CHARGE,
    EFFECT_BOSS_ENTRANCE,
    EFFECT_BOSS_ROAR,
    EFFECT_BOSS_PHASE,
    EFFECT_BOSS_DEATH,
    EFFECT_REVIVE,
    EFFECT_MARKER,
    EFFECT_UPGRADE,
    EFFECT_LIFE_SPENT,
    EFFECT_REST,
    EFFECT_BOSS_WAVE,
    EFFECT_CLEARED,
    EFFECT_PICK,
    EFFECT_VICTORY,
    EFFECT_DEFEAT,
    EFFECT_COUNT, /* also stands for silence */
} SoundEffect;

#define SHOT_EFFECT(weapon) (EFFECT_FIRST_SHOT + (weapon)-WEAPON_FIRST)
#define UPGRADE_EFFECT(upgrade) (EFFECT_FIRST_UPGRADE + (upgrade))

enum { EFFECT_RATE_HZ = 44100, EFFECT_CHANNELS = 2 };

/* Returns interleaved stereo samples for the caller to free, and how many there are in all. */
int16_t *effect_render(SoundEffect effect, size_t *count);
