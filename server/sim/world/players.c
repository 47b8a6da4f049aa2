#include "server/sim/world/players.h"

#include "server/sim/world/projectiles.h"
#include "server/sim/world/spawn_points.h"

enum { START_RADIUS_TILES = 3, START_SPACING_TILES = 8 };

static void update_hold(World *world, Player *player)
{
    if (player_is_active(player))
        actor_hold(world, &player->actor, player->stepper.tile);
    else
        actor_let_go(world, &player->actor);
}

static void make_safe(World *world, Player *player)
{
    player->safe_until = tick_add(world->tick, world->rules.player_safe_ticks);
    entity_change(player->actor.entity)->safe = world->rules.player_safe_ticks > 0;
}

void player_respawn(World *world, Player *player, Tile near, int32_t radius)
{
    player->stepper = stepper_at(spawn_point_for_player(world, near, radius), world->tick);
    actor_place(world, &player->actor, player->stepper.motion);
    EntityState *state = entity_change(player->actor.entity);
    state->health = (uint8_t)world->rules.player_health;
    state->life = (uint8_t)((state->life + 1) % ENTITY_LIFE_WRAP);
    make_safe(world, player);
    update_hold(world, player);
}

/* The first players start together in the middle. A crowd spreads evenly over the arena. */
static int32_t start_radius(const World *world, const Player *player)
{
    int64_t ahead = pool_handle(player).index;
    int64_t half_side = MAX(world->map.width, world->map.height) / 2;
    int64_t area_each = MIN(half_side * half_side / world->players.max_capacity,
                            (int64_t)START_SPACING_TILES * START_SPACING_TILES);
    return START_RADIUS_TILES + (int32_t)square_root((uint64_t)(ahead * area_each));
}

void player_restart(World *world, Player *player)
{
    player->score = player->kills = player->downs = 0;
    player->awaited_ticks = 0;
    player_respawn(world, player, (Tile){0, 0}, start_radius(world, player));
}

Player *player_add(World *world, uint16_t number)
{
    EntityState state = {.kind = ENTITY_PLAYER, .player = number};
    Player *player = entities_spawn(&world->entities, &world->players, state);
    if (!player)
        return NULL;
    player->actor.layers = LAYER_PLAYERS;
    player->next_shot = world->tick;
    player_restart(world, player);
    if (world->round.phase == ROUND_OVER) {
        entity_change(player->actor.entity)->health = 0;
        update_hold(world, player);
    }
    return player;
}

void player_remove(World *world, Player *player)
{
    /* The pool holds only enough for each place, and whoever takes this one needs them. */
    bullets_withdraw(world, player);
    actor_let_go(world, &player->actor);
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
    if (world->rules.invulnerable || damage.damage == 0 || !player_is_active(player) ||
        player->actor.entity->state.safe)
        return;
    if (!actor_wound(&player->actor, damage.damage)) {
        make_safe(world, player);
        return;
    }
    const Player *shooter = pool_get(&world->players, damage.shooter);
    player->downs++;
    update_hold(world, player);
    world_report(world, (SimEvent){.type = SIM_EVENT_DOWNED,
                                   .player = player_number(player),
                                   .by_player = shooter ? player_number(shooter) : 0,
                                   .by_kind = damage.kind});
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
