/* Turns game events into visual effects: particles, marks on the floor and screen shake. They
 * are purely cosmetic, and nothing in the game depends on them. */
#pragma once

#include "client/game/effects/boss_effects.h"

/* A zone with a radius between these, in units, is shown as the fall of a meteor. A smaller one is
 * an enemy's blow, and a larger one is a boss's stomp. */
#define METEOR_LEAST_RADIUS 1.5
#define METEOR_MOST_RADIUS 3.0

typedef struct WorldEffects {
    EffectPools pools;
    BossEffects boss;
} WorldEffects;

void effects_init(WorldEffects *effects);
void effects_destroy(WorldEffects *effects);

void effects_on_event(WorldEffects *effects, const Event *event, const RoomState *room, Micros now);

/* Shows an enemy's arrival. The caller has to detect that, because there is no event for it. */
void effects_spawn(WorldEffects *effects, const RenderEntity *enemy, Micros now);

/* Call it once a frame. A new arena has a new floor, with no marks on it. */
void effects_advance(WorldEffects *effects, bool new_arena, Micros now);
