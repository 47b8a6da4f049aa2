/* The state hash. It takes values one by one, so that padding, byte order and addresses do not
 * matter. It leaves out only what no later tick reads: news, statistics and the spatial indexes. */
#include "server/sim/world/enemies.h"
#include "server/sim/world/pickups.h"
#include "server/sim/world/players.h"
#include "server/sim/world/projectiles.h"
#include "server/sim/world/rewind_ghosts.h"

#include <string.h>

static void mix(uint64_t *hash, const int64_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        Rng rng = {*hash ^ (uint64_t)values[i]};
        *hash = rng_next(&rng);
    }
}

#define MIX(hash, ...) \
    mix(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))

/* Every rule is an int32_t, as the table of options requires. */
static void mix_rules(uint64_t *hash, const Rules *rules)
{
    int32_t values[sizeof *rules / sizeof(int32_t)];
    memcpy(values, rules, sizeof values);
    for (size_t i = 0; i < COUNT_OF(values); i++)
        MIX(hash, values[i]);
}

static void mix_tiles(uint64_t *hash, const World *world)
{
    const FlowField *field = &world->field;
    MIX(hash, MAX(ticks_since(world->flow_field_expires, world->tick), 0), field->length);
    for (int32_t i = 0; i < map_area(&world->map); i++)
        MIX(hash, world->map.cells[i], world->occupants[i].players, world->occupants[i].chasers,
            field->distances[i], flow_field_is_searching(field) ? field->under_way[i] : 0);
}

/* The order of the slots, free ones too, decides future handles and ids. */
static void mix_slots(uint64_t *hash, const Pool *pool)
{
    MIX(hash, pool->live, pool->capacity, pool->high_water);
    for (const PoolSlot *slot = pool->oldest; slot; slot = slot->newer)
        MIX(hash, slot->index, slot->generation);
    for (const PoolSlot *slot = pool->free; slot; slot = slot->newer)
        MIX(hash, slot->index, slot->generation);
}

static void mix_motion(uint64_t *hash, const Motion *motion)
{
    MIX(hash, motion->from.x, motion->from.y, motion->to.x, motion->to.y, motion->start,
        motion->ticks, motion->lift);
}

static void mix_history(uint64_t *hash, const MotionHistory *history)
{
    MIX(hash, history->count);
    for (int age = 0; age < history->count; age++)
        mix_motion(hash, &history->motions[(history->newest + MOTION_HISTORY_LENGTH - age) %
                                           MOTION_HISTORY_LENGTH]);
}

static void mix_entity(uint64_t *hash, const Entity *entity)
{
    const EntityState *state = &entity->state;
    mix_motion(hash, &state->motion);
    MIX(hash, state->id, state->kind, state->player, state->health, state->hurts, state->life,
        state->safe, state->away, state->end, state->end_tick, state->early, state->command,
        entity->retired_tick);
}

static void mix_actor(uint64_t *hash, const Actor *actor)
{
    mix_entity(hash, actor->entity);
    MIX(hash, actor->layers, actor->born, actor->holding, actor->held.x, actor->held.y);
    mix_history(hash, &actor->history);
}

static void mix_stepper(uint64_t *hash, const Stepper *stepper)
{
    mix_motion(hash, &stepper->motion);
    MIX(hash, stepper->tile.x, stepper->tile.y, stepper->began, stepper->ready, stepper->last);
}

static void mix_player(uint64_t *hash, const Player *player)
{
    mix_actor(hash, &player->actor);
    mix_stepper(hash, &player->stepper);
    MIX(hash, player->score, player->kills, player->downs, player->bullets_flying,
        player->next_shot, player->safe_until, player->commands_run, player->commands_queued,
        player->step_waited, player->awaited_ticks);
    for (int i = 0; i < player->commands_queued; i++) {
        const struct QueuedCommand *queued =
            &player->queue[(player->commands_run + i) % COMMAND_WINDOW];
        const Command *command = &queued->command;
        MIX(hash, command->type, command->direction, command->target.x, command->target.y,
            command->seen_tick, command->into_step, queued->first_chance);
    }
}

static void mix_enemy(uint64_t *hash, const Enemy *enemy)
{
    const Dodge *dodge = &enemy->dodge;
    mix_actor(hash, &enemy->actor);
    mix_stepper(hash, &enemy->stepper);
    mix_motion(hash, &dodge->motion);
    MIX(hash, enemy->wake_tick, enemy->attack_tick, enemy->home.x, enemy->home.y, enemy->spot.x,
        enemy->spot.y, dodge->left, dodge->right, dodge->next_thought, dodge->heading,
        dodge->fleeing);
}

static void mix_projectiles(uint64_t *hash, const Pool *pool)
{
    POOL_EACH (const Projectile, projectile, pool) {
        mix_entity(hash, projectile->entity);
        MIX(hash, projectile->shooter.index, projectile->shooter.generation,
            projectile->rewind_ticks);
    }
}

uint64_t world_hash(const World *world)
{
    uint64_t hash = 0;
    const Round *round = &world->round;
    MIX(&hash, (int64_t)world->rng.state, world->tick, round->number, round->wave, round->phase,
        round->next_tick, world->spawns_due, world->top_speed_per_tick, world->enemies_indexed,
        world->enemy_index.fresh);
    mix_rules(&hash, &world->rules);
    mix_tiles(&hash, world);

    const Pool *pools[] = {&world->entities.pool, &world->players, &world->bullets, &world->enemies,
                           &world->fires,         &world->pickups, &world->fallen};
    for (size_t i = 0; i < COUNT_OF(pools); i++)
        mix_slots(&hash, pools[i]);

    POOL_EACH (const Player, player, &world->players)
        mix_player(&hash, player);
    POOL_EACH (const Enemy, enemy, &world->enemies)
        mix_enemy(&hash, enemy);
    mix_projectiles(&hash, &world->bullets);
    mix_projectiles(&hash, &world->fires);
    POOL_EACH (const Pickup, pickup, &world->pickups)
        mix_entity(&hash, pickup->entity);
    POOL_EACH (const RewindGhost, fallen, &world->fallen) {
        MIX(&hash, fallen->born, fallen->died, fallen->layers);
        mix_history(&hash, &fallen->history);
    }
    for (const Entity *entity = world->entities.first_retired; entity;
         entity = entity->next_retired)
        mix_entity(&hash, entity);
    return hash;
}
