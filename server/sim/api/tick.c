/* One tick of a world. This is the place to start reading the simulation. */
#include "server/sim/combat/combat.h"
#include "server/sim/world/commands.h"
#include "server/sim/world/enemies.h"
#include "server/sim/world/game_mode.h"
#include "server/sim/world/pickups.h"
#include "server/sim/world/projectiles.h"
#include "server/sim/world/rewind_ghosts.h"

/* On a busy server the other rooms have pushed this one out of the cache since its last tick.
 * Asking for its memory all at once is far quicker than missing it piece by piece. */
static void prefetch_world(const World *world)
{
    enum { MOST_BYTES = 8192 };
    prefetch(world, sizeof *world);
    pool_prefetch(&world->players, offsetof(Player, queue));
    pool_prefetch(&world->bullets, SIZE_MAX);
    if (world->bullets.live == 0 || map_area(&world->map) > MOST_BYTES)
        return;
    const Grid *grid = &world->enemy_index.grid;
    prefetch(world->map.cells, (size_t)map_area(&world->map));
    prefetch(grid->starts, (size_t)(grid->columns * grid->rows) * sizeof *grid->starts);
    prefetch(grid->items, MIN(grid->count * sizeof *grid->items, MOST_BYTES));
}

void world_tick(World *world)
{
    prefetch_world(world);
    world->tick++;
    world->event_count = 0;
    world->player_index.fresh = world->threat_index.fresh = false;

    players_run_commands(world);
    enemies_think(world);
    if (world->combatants) {
        combat_tick(world);
    } else {
        projectiles_sweep(world);
        enemies_touch_players(world);
    }
    pickups_collect(world);
    world->mode->tick(world);

    ghosts_expire(world);
    entities_expire(&world->entities, world->tick);
}
