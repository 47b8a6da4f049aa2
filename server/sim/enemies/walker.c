#include "server/sim/enemies/walker.h"

#include "common/campaign/angle.h"
#include "server/sim/combat/hazards.h"
#include "server/sim/world/crates.h"
#include "server/sim/world/players.h"

enum {
    FIELD_LIFE_TICKS = 15,

    RETRY_TICKS = 6,
    ATTACK_REACH = 2 * FIXED_ONE,
    STRIKE_RADIUS = FIXED_ONE * 5 / 4,
    PUSH_TICKS = 8,
    STUN_TICKS = 12,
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

/* In the campaign an attack is signalled, and the walker stands still until it lands. */
static void wind_up(World *world, Enemy *enemy, Tile tile)
{
    int32_t warning_ticks = world->rules.campaign.strike_ticks;
    hazard_zone(world, enemy, tile_centre(tile), STRIKE_RADIUS, warning_ticks);
    enemy->wake_tick = tick_add(world->tick, warning_ticks);
}

static void react(World *world, Enemy *enemy, Blocker blocker)
{
    if (!tick_reached(world->tick, enemy->attack_tick))
        return;
    enemy->attack_tick = tick_add(world->tick, world->rules.chaser_attack_ticks);
    if (blocker.layer != LAYER_PLAYERS)
        crate_chop(world, blocker.tile);
    else if (world->combatants)
        wind_up(world, enemy, blocker.tile);
    else
        attack(world, enemy, blocker.tile);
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
    Walker *walker = enemy_state(enemy);
    Stepper *stepper = &walker->stepper;
    if (has_player(world, stepper->tile)) {
        react(world, enemy, (Blocker){LAYER_PLAYERS, stepper->tile});
        return false;
    }
    Gait gait = {world->rules.chaser_blocked_by, walker->step_ticks};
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
    if (!tick_reached(world->tick, enemy->wake_tick))
        return ticks_since(enemy->wake_tick, world->tick);
    int32_t cooldown = ticks_since(enemy->attack_tick, world->tick);
    return cooldown > 0 ? MIN(cooldown, RETRY_TICKS) : RETRY_TICKS;
}

Motion walker_start(World *world, Enemy *enemy, Tile tile)
{
    Walker *walker = enemy_state(enemy);
    walker->stepper = stepper_at(tile, world->tick);
    actor_hold_tile(world, &enemy->actor, tile);
    return walker->stepper.motion;
}

void walker_think(World *world, Enemy *enemy, int32_t speed_percent)
{
    Walker *walker = enemy_state(enemy);
    Stepper *stepper = &walker->stepper;
    int32_t step_ticks = MAX(
        divide_nearest(world->rules.chaser_step_ticks * 10000, speed_percent * enemy_pace(enemy)),
        1);
    if (step_ticks != walker->step_ticks)
        stepper_settle(stepper, world->tick);
    walker->step_ticks = step_ticks;
    refresh_field(world);
    if (advance(world, enemy))
        actor_hold_tile(world, &enemy->actor, stepper->tile);
    else
        stepper_pause(stepper, retry_ticks(world, enemy), world->tick);
    actor_follow(world, &enemy->actor, &stepper->motion);
    enemy->wake_tick = stepper->ready;
}

void walker_push(World *world, Enemy *enemy, Vec2 push)
{
    Stepper *stepper = &((Walker *)enemy_state(enemy))->stepper;
    Blocker behind = step_cast(world_terrain(world), stepper->tile, direction_nearest(push),
                               world->rules.chaser_blocked_by);
    Tile tile = behind.layer ? stepper->tile : behind.tile;
    Vec2 from = actor_at(&enemy->actor, world->tick);
    *stepper = stepper_at(tile, world->tick);
    stepper->motion = motion_line(from, tile_centre(tile), world->tick, PUSH_TICKS);
    stepper->ready = tick_add(world->tick, STUN_TICKS);
    actor_hold_tile(world, &enemy->actor, tile);
    actor_follow(world, &enemy->actor, &stepper->motion);
    enemy_wake_at(world, enemy, stepper->ready);
}

void walker_hash(const void *state, Hash *hash)
{
    const Walker *walker = state;
    hash_stepper(hash, &walker->stepper);
    HASH(hash, walker->step_ticks);
}
