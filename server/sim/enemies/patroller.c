#include "server/sim/enemies/patroller.h"

#include "server/sim/enemies/behaviours.h"

/* Its home is as near to where it spawned as lets the bounds fit the arena. */
static Fixed home_on_axis(Fixed spawn, Fixed low, Fixed high, Fixed bounds)
{
    return high - low <= 2 * bounds ? (low + high) / 2 : CLAMP(spawn, low + bounds, high - bounds);
}

static Vec2 pick_spot(World *world, const Patroller *patroller)
{
    Box arena = map_box(&world->map);
    Box bounds =
        box_around(patroller->home, world->rules.patroller_bounds, world->rules.patroller_bounds);
    Vec2 min = box_clamp(arena, bounds.min), max = box_clamp(arena, bounds.max), spot;
    spot.x = rng_between(&world->rng, min.x, max.x);
    spot.y = rng_between(&world->rng, min.y, max.y);
    return spot;
}

/* The leg ends on the first tick that is within reach of the spot. */
static Motion plan_leg(World *world, Enemy *enemy, Vec2 from, Tick start)
{
    const Rules *rules = &world->rules;
    Patroller *patroller = enemy_state(enemy);
    patroller->spot = pick_spot(world, patroller);
    int64_t distance = vec2_distance(from, patroller->spot), speed = rules->patroller_speed;
    /* Snapping can move the leg's end back by most of a grain. */
    Fixed reach = MAX(rules->patroller_reach - MOTION_GRAIN, 0);
    int64_t ticks = (MAX(distance - reach, 0) * TICK_HZ + speed - 1) / speed;
    ticks = MIN(ticks, MOTION_MAX_TICKS);
    int64_t travelled = MIN(ticks * speed / TICK_HZ, distance);
    Vec2 to =
        vec2_add(from, vec2_scale(vec2_sub(patroller->spot, from), travelled, MAX(distance, 1)));
    Motion leg = motion_line(from, to, start, (int32_t)ticks);
    enemy->wake_tick = motion_end(&leg);
    return leg;
}

static Motion start(World *world, Enemy *enemy, Tile tile)
{
    Box arena = map_box(&world->map);
    Vec2 at = tile_centre(tile);
    Patroller *patroller = enemy_state(enemy);
    patroller->home.x = home_on_axis(at.x, arena.min.x, arena.max.x, world->rules.patroller_bounds);
    patroller->home.y = home_on_axis(at.y, arena.min.y, arena.max.y, world->rules.patroller_bounds);
    return plan_leg(world, enemy, at, world->tick);
}

/* The next leg is planned on arrival, with the wait before its start. So one record covers both,
 * and clients know of the departure long before it. */
static void think(World *world, Enemy *enemy)
{
    Tick departure = tick_add(world->tick, world->rules.patroller_wait_ticks);
    Motion leg = plan_leg(world, enemy, actor_at(&enemy->actor, world->tick), departure);
    actor_follow(world, &enemy->actor, &leg);
}

static void hash_state(const void *state, Hash *hash)
{
    const Patroller *patroller = state;
    HASH(hash, patroller->home.x, patroller->home.y, patroller->spot.x, patroller->spot.y);
}

const EnemyBehaviour patroller_behaviour = {
    .kind = ENEMY_PATROLLER,
    .hurts_on_touch = true,
    .state_size = sizeof(Patroller),
    .start = start,
    .think = think,
    .hash = hash_state,
};
