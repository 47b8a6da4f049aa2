#include "tests/sim/support/cheats.h"

#include "server/sim/enemies/behaviours.h"
#include "server/sim/world/combatants.h"
#include "server/sim/world/crates.h"
#include "server/sim/world/game_mode.h"
#include "server/sim/world/pickups.h"
#include "server/sim/world/projectiles.h"
#include "server/sim/world/spawn_points.h"

void cheat_hurt(World *world, PlayerId id, int32_t amount)
{
    player_hurt(world, pool_get(&world->players, id.handle), (Damage){.amount = amount});
}

void cheat_respawn(World *world, PlayerId id, Tile tile)
{
    player_respawn(world, pool_get(&world->players, id.handle),
                   spawn_point_for_player(world, tile, 0));
}

void cheat_set_score(World *world, PlayerId id, uint32_t score)
{
    Player *player = pool_get(&world->players, id.handle);
    player->score = score;
}

void cheat_set_cell(World *world, Tile tile, Cell cell)
{
    map_set(&world->map, tile, cell);
}

void cheat_chop(World *world, Tile tile)
{
    crate_chop(world, tile);
}

void cheat_drop_pickup(World *world, Tile tile)
{
    pickup_drop(world, tile);
}

void cheat_spawn_enemy(World *world, EnemyKind kind, Tile tile)
{
    enemy_spawn(world, enemy_behaviour(kind), tile);
}

void cheat_new_round(World *world, int32_t delay_ticks)
{
    world->mode->start(world);
    world->round.next_tick = tick_add(world->round.next_tick, delay_ticks);
}

int32_t cheat_bullet_rewind_ticks(const World *world)
{
    const Projectile *bullet = pool_first(&world->bullets);
    return bullet ? bullet->rewind_ticks : -1;
}

void cheat_kill_enemies(World *world)
{
    for (Enemy *enemy; (enemy = pool_first(&world->enemies)) != NULL;)
        enemy_hurt(world, enemy, (Damage){.amount = enemy->health});
}

Tick cheat_last_harm(const World *world, PlayerId id)
{
    return combatant_of(world, pool_get(&world->players, id.handle))->last_harm;
}

void cheat_add_record(World *world, Pool *records, EntityState state, EntityEnd end)
{
    if (records->live == records->max_capacity) {
        Entity **first = pool_first(records);
        entities_retire(&world->entities, *first, end, world->tick);
        pool_return(records, first);
    }
    entities_spawn(&world->entities, records, state);
}
