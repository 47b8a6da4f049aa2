/* A chaser steps toward the nearest player, around walls. It attacks a player and chops a crate
 * that blocks it. Its own state is a Stepper. */
#include "server/sim/enemies/behaviours.h"
#include "server/sim/world/crates.h"
#include "server/sim/world/players.h"

enum {
    FIELD_LIFE_TICKS = 15,

    RETRY_TICKS = 6,
    ATTACK_REACH = 2 * FIXED_ONE
};

static void refresh_field(World *world)
{
    FlowField *field = &world->flow_field;
    if (ticks_since(world->flow_field_expires, world->tick) > 0 || flow_field_is_searching(field))
        return;
    flow_field_begin(field, &world->map);
    POOL_EACH (const Player, player, &world->players)
        if (player_is_active(player))
            flow_field_add_goal(field, &world->map, player->stepper.tile);
    flow_field_spread(field, &world->map, world->rules.chaser_blocked_by);
    world->flow_field_expires = tick_add(world->tick, FIELD_LIFE_TICKS);
}

static bool has_player(const World *world, Tile tile)
{
    return map_contains(&world->map, tile) &&
           world->occupants[map_index(&world->map, tile)].players;
}

static void attack(World *world, const Enemy *enemy, Tile tile)
{
    GridCursor near =
        players_within(world, box_around(tile_centre(tile), ATTACK_REACH, ATTACK_REACH));
    GRID_EACH (item, near) {
        Player *player = pool_get(&world->players, item->handle);
        if (player && player_is_active(player) && !player->actor.entity->state.safe &&
            tile_equal(player->stepper.tile, tile)) {
            player_hurt(world, player, enemy_damage(world, enemy));
            return;
        }
    }
}

static void react(World *world, Enemy *enemy, Blocker blocker)
{
    if (!tick_reached(world->tick, enemy->attack_tick))
        return;
    enemy->attack_tick = tick_add(world->tick, world->rules.chaser_attack_ticks);
    if (blocker.layer == LAYER_PLAYERS)
        attack(world, enemy, blocker.tile);
    else
        crate_chop(world, blocker.tile);
}

/* The most promising direction that is not among the `tried` bits. A player on a neighbouring tile
 * comes first, since the field may be a few ticks old. */
static Direction best_direction(const World *world, Tile from, unsigned tried)
{
    Direction best = DIRECTION_NONE;
    int32_t least = flow_field_distance(&world->flow_field, &world->map, from);
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        Tile to = tile_toward(from, direction, 1);
        int32_t distance = has_player(world, to) && !direction_is_diagonal(direction)
                               ? -1
                               : flow_field_distance(&world->flow_field, &world->map, to);
        if (!(tried >> direction & 1) && distance < least) {
            least = distance;
            best = direction;
        }
    }
    return best;
}

/* Gives whether it moved. */
static bool advance(World *world, Enemy *enemy)
{
    Stepper *stepper = enemy_state(enemy);
    if (has_player(world, stepper->tile)) {
        react(world, enemy, (Blocker){LAYER_PLAYERS, stepper->tile});
        return false;
    }
    Gait gait = {world->rules.chaser_blocked_by, world->rules.chaser_step_ticks};
    unsigned tried = 0;
    for (Direction way; (way = best_direction(world, stepper->tile, tried)) != DIRECTION_NONE;) {
        Blocker blocker = stepper_step(stepper, world_terrain(world), gait, way, world->tick);
        if (!blocker.layer)
            return true;
        /* Where walls do not block players, one can stand in a wall, and is no safer there. */
        if (blocker.layer == LAYER_WALLS && has_player(world, blocker.tile))
            blocker.layer = LAYER_PLAYERS;
        if (!direction_is_diagonal(way) && (blocker.layer & (LAYER_PLAYERS | LAYER_CRATES))) {
            react(world, enemy, blocker);
            return false;
        }
        tried |= 1U << way;
    }
    return false;
}

/* A blocked chaser looks again soon, and no later than its next attack is due. */
static int32_t retry_ticks(const World *world, const Enemy *enemy)
{
    int32_t cooldown = ticks_since(enemy->attack_tick, world->tick);
    return cooldown > 0 ? MIN(cooldown, RETRY_TICKS) : RETRY_TICKS;
}

static Motion start(World *world, Enemy *enemy, Tile tile)
{
    Stepper *stepper = enemy_state(enemy);
    *stepper = stepper_at(tile, world->tick);
    actor_hold_tile(world, &enemy->actor, tile);
    return stepper->motion;
}

static void think(World *world, Enemy *enemy)
{
    Stepper *stepper = enemy_state(enemy);
    refresh_field(world);
    if (advance(world, enemy))
        actor_hold_tile(world, &enemy->actor, stepper->tile);
    else
        stepper_pause(stepper, retry_ticks(world, enemy), world->tick);
    actor_follow(world, &enemy->actor, &stepper->motion);
    enemy->wake_tick = stepper->ready;
}

static void hash_state(const void *state, Hash *hash)
{
    hash_stepper(hash, state);
}

const EnemyBehaviour chaser_behaviour = {
    .kind = ENEMY_CHASER,
    .state_size = sizeof(Stepper),
    .start = start,
    .think = think,
    .hash = hash_state,
};
