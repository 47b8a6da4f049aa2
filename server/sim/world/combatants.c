#include "server/sim/world/combatants.h"

#include "common/campaign/cylinder.h"
#include "common/campaign/details.h"

/* Jitter and loss can bring a shot in this much sooner after the last than it was fired. The time
 * is added to the bullet's next absence, so nobody fires faster for it. */
enum { EARLY_SHOT_TICKS = 10 };

void combatants_reset(World *world)
{
    for (uint32_t i = 0; i < world->players.max_capacity; i++) {
        Combatant *combatant = &world->combatants[i];
        *combatant = (Combatant){.next_chamber = combatant->next_chamber,
                                 .revision = combatant->revision + 1,
                                 .next_marker = world->tick};
        for (int chamber = 0; chamber < RULES_MAX_BULLETS; chamber++)
            combatant->chambers[chamber] = (Chamber){0, world->tick, world->tick};
    }
}

bool combatant_take_bullet(Combatant *combatant, const World *world, Weapon weapon,
                           uint32_t *detail)
{
    Chamber *chamber = &combatant->chambers[combatant->next_chamber];
    if (ticks_since(chamber->returns, world->tick) > EARLY_SHOT_TICKS)
        return false;
    chamber->returns = tick_add(tick_later(chamber->returns, world->tick),
                                cylinder_return_ticks(&world->rules, weapon));
    *detail = shot_detail_pack(
        (ShotDetail){.upgrades = chamber->upgrades, .chamber = combatant->next_chamber});
    combatant->next_chamber = cylinder_turn(&world->rules, combatant->next_chamber, 1);
    combatant->tallies.shots++;
    return true;
}

void combatant_place(Combatant *combatant, const World *world, Tile tile)
{
    motion_history_reset(&combatant->path, motion_still(tile_centre(tile), world->tick));
    combatant->screen_tick = combatant->judged = world->tick;
    combatant->revive_ticks = 0;
}

/* The client chooses the time, but only among those that have not been judged. A step may overlap
 * the last by one tick, because the screen's clock and the player's run at slightly different
 * speeds. More would let a client jump through a hazard. */
void combatant_note_step(Combatant *combatant, const World *world, const Stepper *stepper,
                         Tile from, uint16_t seen_tick)
{
    Tick seen = tick_expand(seen_tick, world->tick);
    Tick began = tick_reached(world->tick, seen) ? seen : world->tick;
    began = tick_later(began, combatant->judged);
    began = tick_later(began, motion_end(motion_history_newest(&combatant->path)) - 1);
    motion_history_push(&combatant->path,
                        motion_line(tile_centre(from), tile_centre(stepper->tile), began,
                                    ticks_since(stepper->ready, stepper->began)));
}
