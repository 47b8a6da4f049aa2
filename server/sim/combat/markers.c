#include "server/sim/combat/markers.h"

#include "server/sim/world/combatants.h"

enum { LIFE_TICKS = 5 * TICK_HZ, GAP_TICKS = TICK_HZ / 2 };

static void retire(World *world, Marker *marker)
{
    entities_retire(&world->entities, marker->entity, END_VANISHED, world->tick);
    pool_return(&world->markers, marker);
}

void marker_drop(World *world, const Player *player, Vec2 at)
{
    Combatant *combatant = combatant_of(world, player);
    if (!tick_reached(world->tick, combatant->next_marker))
        return;
    combatant->next_marker = tick_add(world->tick, GAP_TICKS);
    Marker *marker = pool_get(&world->markers, combatant->marker);
    if (marker)
        retire(world, marker);
    at = box_clamp(map_box(&world->map), at);
    marker = entities_spawn(&world->entities, &world->markers,
                            (EntityState){.kind = ENTITY_MARKER,
                                          .player = player_number(player),
                                          .motion = motion_line(at, at, world->tick, LIFE_TICKS)});
    combatant->marker = marker ? pool_handle(marker) : (Handle){0};
}

void markers_expire(World *world)
{
    POOL_EACH (Marker, marker, &world->markers)
        if (tick_reached(world->tick, motion_end(&marker->entity->state.motion)))
            retire(world, marker);
}

void markers_clear(World *world)
{
    POOL_EACH (Marker, marker, &world->markers)
        retire(world, marker);
}
