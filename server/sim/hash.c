/* The state hash. It takes values one by one, so that neither padding nor byte order matters. */
#include "server/sim/enemies.h"
#include "server/sim/players.h"
#include "server/sim/projectiles.h"

static void mix(uint64_t *hash, const int64_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        Rng rng = {*hash ^ (uint64_t)values[i]};
        *hash = rng_next(&rng);
    }
}

#define MIX(hash, ...) \
    mix(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))

static void mix_entity(uint64_t *hash, const EntityState *state)
{
    const Motion *motion = &state->motion;
    MIX(hash, motion->from.x, motion->from.y, motion->to.x, motion->to.y, motion->start,
        motion->ticks, motion->lift);
    MIX(hash, state->id, state->kind, state->player, state->health, state->hurts, state->life,
        state->safe, state->away, state->end, state->end_tick, state->early, state->command);
}

uint64_t world_hash(const World *world)
{
    uint64_t hash = world->rng.state;
    const Round *round = &world->round;
    MIX(&hash, world->tick, round->number, round->wave, round->phase, round->next_tick,
        world->spawns_due);
    for (int32_t i = 0; i < map_area(&world->map); i++)
        MIX(&hash, world->map.cells[i]);
    POOL_EACH (const Entity, entity, &world->entities.pool)
        mix_entity(&hash, &entity->state);
    POOL_EACH (const Player, player, &world->players)
        MIX(&hash, player->stepper.tile.x, player->stepper.tile.y, player->stepper.ready,
            player->score, player->kills, player->downs, player->bullets_flying, player->next_shot,
            player->safe_until, player->commands_run, player->commands_queued);
    POOL_EACH (const Enemy, enemy, &world->enemies)
        MIX(&hash, enemy->home.x, enemy->home.y, enemy->wake_tick, enemy->attack_tick,
            enemy->stepper.tile.x, enemy->stepper.tile.y, enemy->dodge.heading);
    POOL_EACH (const Projectile, bullet, &world->bullets)
        MIX(&hash, bullet->rewind_ticks);
    return hash;
}
