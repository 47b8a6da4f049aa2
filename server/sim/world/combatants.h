/* A combatant is what the campaign keeps for a player: their bullets and upgrades, and the path
 * that they took on their own screen. It belongs to the player's slot in the pool and outlasts
 * them. The slot that was freed last is taken first, so leaving and joining again changes nothing.
 */
#pragma once

#include "server/sim/world/world.h"

typedef struct Chamber {
    Upgrades upgrades;
    Tick returns; /* when its bullet is back */
    Tick next_mend;
} Chamber;

typedef struct Combatant {
    Chamber chambers[RULES_MAX_BULLETS];
    uint8_t next_chamber;

    /* These are on the timeline of the player's screen: server/sim/combat/harm.h. */
    MotionHistory path;
    Tick screen_tick; /* the latest that the client has reported */
    Tick judged;      /* harm is settled up to here */
    Tick last_harm;

    uint32_t picks;
    uint32_t revision; /* rises whenever the build is worth sending again */
    Tallies tallies;
    Vote vote;
    int32_t revive_ticks; /* for which a team-mate has stood beside the downed player */
    Handle marker;
    Tick next_marker;
} Combatant;

struct Player;

static inline Combatant *combatant_of(const World *world, const struct Player *player)
{
    return &world->combatants[pool_handle(player).index];
}

/* Gives every slot plain bullets, all of them ready. */
void combatants_reset(World *world);

/* Takes the bullet whose turn it is, and gives the detail of its shot. Gives false if that bullet
 * has yet to come back. */
bool combatant_take_bullet(Combatant *combatant, const World *world, Weapon weapon,
                           uint32_t *detail);

/* Starts the path afresh, where the player now stands. */
void combatant_place(Combatant *combatant, const World *world, Tile tile);

/* Adds the step that the player has just begun from a tile, at the time that their screen showed.
 */
void combatant_note_step(Combatant *combatant, const World *world, const Stepper *stepper,
                         Tile from, uint16_t seen_tick);
