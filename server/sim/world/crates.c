#include "server/sim/world/crates.h"

#include "server/sim/world/pickups.h"

void crate_chop(World *world, Tile tile)
{
    int32_t chops = cell_chops(map_cell(&world->map, tile)) - 1;
    map_set(&world->map, tile, chops > 0 ? cell_crate(chops) : CELL_FLOOR);
    world_emit(world, (SimEvent){.type = SIM_EVENT_CELL, .tile = tile});
    if (chops <= 0 && rng_percent(&world->rng, world->rules.crate_drop_percent))
        pickup_drop(world, tile);
}
