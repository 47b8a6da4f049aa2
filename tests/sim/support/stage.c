#include "tests/sim/support/stage.h"
#include "server/sim/world/combatants.h"

World *stage_world(Rules rules, uint64_t seed)
{
    return world_create((WorldDesc){.rules = &rules, .seed = seed, .max_players = STAGE_PLAYERS});
}

void stage_run(World *world, int ticks)
{
    for (int i = 0; i < ticks; i++)
        world_tick(world);
}

Player *stage_join(World *world, uint16_t number)
{
    return pool_get(&world->players, world_add_player(world, number, 0).handle);
}

void stage_leave(World *world, Player *player)
{
    world_remove_player(world, (PlayerId){pool_handle(player)});
}

Enemy *stage_spawn(World *world, EnemyKind kind, Tile tile)
{
    return enemy_spawn(world, enemy_behaviour(kind), tile);
}

Player *stage_player(World *world, Tile tile)
{
    Player *player = stage_join(world, (uint16_t)(world->players.taken + 1));
    ASSERT(player);
    player->stepper = stepper_at(tile, world->tick);
    actor_place(world, &player->actor, player->stepper.motion);
    actor_hold_tile(world, &player->actor, tile);
    entity_change(player->actor.entity)->safe = false;
    if (world->combatants) {
        player->safe_until = world->tick;
        combatant_place(combatant_of(world, player), world, tile);
    }
    return player;
}

Enemy *stage_target(World *world, EnemyKind kind, Tile tile)
{
    Enemy *enemy = stage_spawn(world, kind, tile);
    ASSERT(enemy);
    actor_place(world, &enemy->actor, motion_still(tile_centre(tile), world->tick));
    world->enemy_index.fresh = false;
    enemy->actor.born = tick_add(world->tick, -TICK_HZ);
    enemy->wake_tick = tick_add(world->tick, INT32_MAX);
    return enemy;
}

void stage_step(World *world, Player *player, Direction direction)
{
    Command step = {.type = COMMAND_STEP, .direction = (uint8_t)direction};
    ASSERT(player_command(world, player, step));
}

void stage_shoot(World *world, Player *player, Weapon weapon, Vec2 target)
{
    /* A tick in the future is never rewound to, however long the shot waits in the queue. */
    Command shot = {.type = COMMAND_SHOT,
                    .weapon = (uint8_t)weapon,
                    .target = target,
                    .seen_tick = (uint16_t)(world->tick + 1000),
                    .into_step = UINT8_MAX};
    ASSERT(player_command(world, player, shot));
}

void stage_down(World *world, Player *player)
{
    entity_change(player->actor.entity)->safe = false;
    player_hurt(world, player, (Damage){.amount = UINT8_MAX, .kind = ENTITY_FIRE});
}
