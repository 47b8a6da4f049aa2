/* The state hash. It leaves out only what no later tick reads: events, statistics and the contents
 * of the spatial indexes. */
#include "server/sim/combat/combat.h"
#include "server/sim/modes/origins.h"
#include "server/sim/modes/vacancies.h"
#include "server/sim/world/enemies.h"
#include "server/sim/world/game_mode.h"
#include "server/sim/world/pickups.h"
#include "server/sim/world/players.h"
#include "server/sim/world/projectiles.h"
#include "server/sim/world/rewind_ghosts.h"

static void hash_rules(Hash *hash, const Rules *rules)
{
    for (size_t i = 0; i < rules_option_count; i++)
        HASH(hash, option_load(&rules_options[i], rules));
}

static void hash_tiles(Hash *hash, const World *world)
{
    const FlowField *field = &world->flow_field;
    HASH(hash, MAX(ticks_since(world->flow_field_expires, world->tick), 0), field->length);
    for (int32_t i = 0; i < map_area(&world->map); i++)
        HASH(hash, world->map.cells[i], world->occupants[i].players, world->occupants[i].chasers,
             field->distances[i], flow_field_is_searching(field) ? field->under_way[i] : 0);
}

/* The order of the slots, free ones too, decides future handles and ids. */
static void hash_slots(Hash *hash, const Pool *pool)
{
    HASH(hash, pool->live, pool->capacity, pool->high_water);
    for (const PoolSlot *slot = pool->oldest; slot; slot = slot->newer)
        HASH(hash, slot->index, slot->generation);
    for (const PoolSlot *slot = pool->free; slot; slot = slot->newer)
        HASH(hash, slot->index, slot->generation);
}

static void hash_actor(Hash *hash, const Actor *actor)
{
    hash_entity(hash, actor->entity);
    HASH(hash, actor->layers, actor->size, actor->born, actor->holding, actor->held.x,
         actor->held.y);
    hash_history(hash, &actor->history);
}

static void hash_player(Hash *hash, const Player *player)
{
    hash_actor(hash, &player->actor);
    hash_stepper(hash, &player->stepper);
    HASH(hash, player->score, player->kills, player->downs, player->bullets_flying,
         player->next_shot, player->safe_until, player->commands_run, player->commands_queued,
         player->step_waited, player->health_withheld, (int64_t)player->origin);
    for (int i = 0; i < player->commands_queued; i++) {
        const struct QueuedCommand *queued =
            &player->queue[(player->commands_run + i) % COMMAND_WINDOW];
        const Command *command = &queued->command;
        HASH(hash, command->type, command->weapon, command->direction, command->target.x,
             command->target.y, command->seen_tick, command->into_step, queued->first_chance);
    }
}

static void hash_enemy(Hash *hash, Enemy *enemy)
{
    hash_actor(hash, &enemy->actor);
    HASH(hash, enemy->health, enemy->wake_tick, enemy->attack_tick, enemy->full_health,
         enemy->strength.health_percent, enemy->strength.pace_percent, enemy->harmful_from,
         enemy->next_push, enemy->thaws, enemy->frost_level);
    if (enemy->behaviour->hash)
        enemy->behaviour->hash(enemy_state(enemy), hash);
}

static void hash_projectiles(Hash *hash, const Pool *pool)
{
    POOL_EACH (const Projectile, projectile, pool) {
        hash_entity(hash, projectile->entity);
        HASH(hash, projectile->shooter.index, projectile->shooter.generation,
             projectile->rewind_ticks);
    }
}

uint64_t world_hash(const World *world)
{
    Hash hash = 0;
    const Round *round = &world->round;
    HASH(&hash, (int64_t)world->rng.state, world->tick, round->number, round->wave, round->phase,
         round->next_tick, world->spectators, world->crowded_ticks, world->next_wake,
         world->top_speed_per_tick, world->largest_enemy_size, world->enemies_indexed,
         world->enemy_index.fresh);
    hash_rules(&hash, &world->rules);
    hash_tiles(&hash, world);
    if (world->mode->hash)
        world->mode->hash(world, &hash);
    if (world->combatants)
        combat_hash(world, &hash);

    const Pool *pools[] = {&world->entities.pool, &world->players, &world->bullets, &world->enemies,
                           &world->fires,         &world->pickups, &world->ghosts,  &world->legs,
                           &world->hazards,       &world->markers};
    for (size_t i = 0; i < COUNT_OF(pools); i++)
        hash_slots(&hash, pools[i]);

    POOL_EACH (const Player, player, &world->players)
        hash_player(&hash, player);
    POOL_EACH (Enemy, enemy, &world->enemies)
        hash_enemy(&hash, enemy);
    hash_projectiles(&hash, &world->bullets);
    hash_projectiles(&hash, &world->fires);
    POOL_EACH (const Pickup, pickup, &world->pickups)
        hash_entity(&hash, pickup->entity);
    POOL_EACH (const RewindGhost, ghost, &world->ghosts) {
        HASH(&hash, ghost->born, ghost->died, ghost->id, ghost->layers, ghost->size);
        hash_history(&hash, &ghost->history);
    }
    POOL_EACH (const Vacancy, vacancy, &world->vacancies)
        HASH(&hash, vacancy->tile.x, vacancy->tile.y, vacancy->step_ready, vacancy->next_shot,
             vacancy->safe_until, vacancy->health);
    POOL_EACH (const Origin, origin, &world->origins)
        HASH(&hash, (int64_t)origin->key, origin->next_safety, origin->newest.index,
             origin->newest.generation, origin->newest_joined, origin->owes, origin->health,
             origin->next_shot);
    for (const PooledEntity *retired = world->entities.first_retired; retired;
         retired = retired->next_retired)
        hash_entity(&hash, &retired->entity);
    return hash;
}
