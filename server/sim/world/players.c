#include "server/sim/world/players.h"

#include "server/sim/world/combatants.h"
#include "server/sim/world/game_mode.h"

static void update_hold(World *world, Player *player)
{
    if (player_is_active(player))
        actor_hold_tile(world, &player->actor, player->stepper.tile);
    else
        actor_release_tile(world, &player->actor);
}

static void make_safe(World *world, Player *player)
{
    player->safe_until = tick_add(world->tick, world->rules.player_safe_ticks);
    entity_change(player->actor.entity)->safe = world->rules.player_safe_ticks > 0;
}

void player_respawn(World *world, Player *player, Tile tile)
{
    player->stepper = stepper_at(tile, world->tick);
    actor_place(world, &player->actor, player->stepper.motion);
    EntityState *state = entity_change(player->actor.entity);
    state->health = (uint8_t)world->rules.player_health;
    state->life = (uint8_t)((state->life + 1) % ENTITY_LIFE_WRAP);
    make_safe(world, player);
    update_hold(world, player);
    if (world->combatants)
        combatant_place(combatant_of(world, player), world, tile);
}

void player_set_health(World *world, Player *player, uint8_t health)
{
    entity_change(player->actor.entity)->health = health;
    update_hold(world, player);
}

Player *player_create(World *world, uint16_t number)
{
    EntityState state = {.kind = ENTITY_PLAYER, .player = number};
    Player *player = entities_spawn(&world->entities, &world->players, state);
    if (!player)
        return NULL;
    player->actor.layers = LAYER_PLAYERS;
    player->actor.size = world->rules.player_size;
    player->next_shot = world->tick;
    return player;
}

void player_destroy(World *world, Player *player)
{
    actor_release_tile(world, &player->actor);
    entities_retire(&world->entities, player->actor.entity, END_VANISHED, world->tick);
    pool_return(&world->players, player);
}

void player_set_away(World *world, Player *player, bool away)
{
    if (player->actor.entity->state.away == away)
        return;
    entity_change(player->actor.entity)->away = away;
    update_hold(world, player);
}

void player_hurt(World *world, Player *player, Damage damage)
{
    const EntityState *state = &player->actor.entity->state;
    if (world->rules.invulnerable || !player_is_active(player) || state->safe)
        return;
    int32_t amount = game_mode_damage(world, &player->actor, damage);
    if (amount == 0)
        return;
    actor_show_hit(&player->actor, (uint8_t)MAX(state->health - amount, 0));
    if (state->health > 0) {
        make_safe(world, player);
        return;
    }
    const Player *shooter = pool_get(&world->players, damage.shooter);
    player->downs++;
    update_hold(world, player);
    world_emit(world, (SimEvent){.type = SIM_EVENT_DOWNED,
                                 .player = player_number(player),
                                 .by_player = shooter ? player_number(shooter) : 0,
                                 .by_kind = damage.kind});
    world->mode->death(world, &player->actor, damage);
}

Player *players_pick(World *world)
{
    uint32_t slots = world->players.high_water;
    uint32_t first = slots ? (uint32_t)rng_between(&world->rng, 0, (int32_t)slots - 1) : 0;
    for (uint32_t i = 0; i < slots; i++) {
        Player *player = pool_at(&world->players, (first + i) % slots);
        if (player && player_is_active(player))
            return player;
    }
    return NULL;
}

Player *players_nearest(World *world, Vec2 point, Fixed within)
{
    Player *nearest = NULL;
    int64_t least = (int64_t)within * within + 1;
    GridCursor near = players_within(world, box_around(point, within, within));
    GRID_EACH (item, near) {
        Player *player = pool_get(&world->players, item->handle);
        int64_t distance_squared = vec2_distance_squared(point, item->at);
        if (player && player_is_active(player) && distance_squared < least) {
            least = distance_squared;
            nearest = player;
        }
    }
    return nearest;
}
