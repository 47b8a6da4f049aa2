/* What a game mode must provide. The world calls these functions, and the mode decides how a round
 * starts and ends, what spawns, and what hits and kills are worth. Each mode is one file in
 * server/sim/modes, and one row in common/rules/game_modes.h. */
#pragma once

#include "server/sim/world/actor.h"
#include "server/sim/world/hash.h"

struct Player;

typedef struct GameMode {
    /* The size of the mode's own state, which is at world->mode_state and starts as zeros. */
    size_t state_size;
    /* It fights in the campaign's way: server/sim/combat/combat.h. */
    bool has_combatants;
    /* A mode that has arenas of its own ignores the room's. */
    ArenaSource arenas;

    /* Starts the first round. */
    void (*start)(World *world);
    /* Runs at the end of each tick, when everything has moved. */
    void (*tick)(World *world);
    /* Puts a new player somewhere in the arena. */
    void (*join)(World *world, struct Player *player);
    /* A player is about to be removed. A mode that does not care needs none. */
    void (*leave)(World *world, const struct Player *player);
    /* Gives the hit points that a hit takes from a player or an enemy. A mode in which
     * every hit takes its usual amount needs none. */
    int32_t (*damage)(const World *world, const Actor *victim, Damage damage);
    /* An enemy has been killed, or a player downed. The victim is still in the world. A mode in
     * which nothing can be hurt needs none. */
    void (*death)(World *world, const Actor *victim, Damage damage);
    /* Adds all of the mode's own state to a hash. A mode with no state needs none. */
    void (*hash)(const World *world, Hash *hash);
} GameMode;

static inline int32_t game_mode_damage(const World *world, const Actor *victim, Damage damage)
{
    return world->mode->damage ? world->mode->damage(world, victim, damage) : damage.amount;
}
