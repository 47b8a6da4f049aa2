/* One tick of a world. This is the place to start reading the simulation. */
#include "server/sim/combat/combat.h"
#include "server/sim/world/commands.h"
#include "server/sim/world/enemies.h"
#include "server/sim/world/game_mode.h"
#include "server/sim/world/pickups.h"
#include "server/sim/world/projectiles.h"
#include "server/sim/world/rewind_ghosts.h"

void world_tick(World *world)
{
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
