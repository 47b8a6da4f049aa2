#include "server/sim/enemies/patroller.h"

#include "common/campaign/angle.h"
#include "server/sim/enemies/behaviours.h"
#include "server/sim/enemies/flier.h"
#include "server/sim/world/players.h"
#include "server/sim/world/spawn_points.h"

enum { HUNT_PERCENT = 65, OVERSHOOT = 4 * FIXED_ONE, RECOVERY_TICKS = 6, SPOT_TRIES = 8 };

/* Its home is as near to where it spawned as lets the bounds fit the arena. */
static Fixed home_on_axis(Fixed spawn, Fixed low, Fixed high, Fixed bounds)
{
    return high - low <= 2 * bounds ? (low + high) / 2 : CLAMP(spawn, low + bounds, high - bounds);
}

static Box bounds_of(const World *world, const Patroller *patroller)
{
    if (patroller->zone)
        return world->arenas.drawn->bounds.boxes[patroller->zone - 1];
    Box arena = world_extent(world);
    Box bounds =
        box_around(patroller->home, world->rules.patroller_bounds, world->rules.patroller_bounds);
    return (Box){box_clamp(arena, bounds.min), box_clamp(arena, bounds.max)};
}

/* On a drawn map it tries not to wait deep inside a wall. */
static Vec2 pick_spot(World *world, Box bounds)
{
    const DrawnMap *drawn = world->arenas.drawn;
    Vec2 spot;
    int tries = SPOT_TRIES;
    do {
        spot.x = rng_between(&world->rng, bounds.min.x, bounds.max.x);
        spot.y = rng_between(&world->rng, bounds.min.y, bounds.max.y);
    } while (drawn && --tries > 0 && !drawn_map_reaches(drawn, tile_under(spot)));
    return spot;
}

/* In the campaign most of its legs go through where a player is. That keeps it dangerous, and saves
 * the team a search for the last one. Only bounds that have been drawn hold it back. */
static bool hunt(World *world, Patroller *patroller, Vec2 from)
{
    const Player *player =
        world->combatants && rng_percent(&world->rng, HUNT_PERCENT) ? players_pick(world) : NULL;
    if (!player)
        return false;
    Vec2 at = tile_centre(player->stepper.tile);
    patroller->spot = box_clamp(patroller->zone ? bounds_of(world, patroller) : world_extent(world),
                                vec2_add(at, vec2_with_length(vec2_sub(at, from), OVERSHOOT)));
    return true;
}

/* The leg ends on the first tick that is within reach of the spot. */
static Motion plan_leg(World *world, Enemy *enemy, Vec2 from, Tick start)
{
    const Rules *rules = &world->rules;
    Patroller *patroller = enemy_state(enemy);
    if (!hunt(world, patroller, from))
        patroller->spot = pick_spot(world, bounds_of(world, patroller));
    int64_t distance = vec2_distance(from, patroller->spot);
    int64_t speed = rules->patroller_speed * enemy_pace(enemy) / 100;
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
    Vec2 at = tile_centre(tile);
    Box arena = world_extent(world);
    const DrawnMap *drawn = world->arenas.drawn;
    Patroller *patroller = enemy_state(enemy);
    patroller->home.x = home_on_axis(at.x, arena.min.x, arena.max.x, world->rules.patroller_bounds);
    patroller->home.y = home_on_axis(at.y, arena.min.y, arena.max.y, world->rules.patroller_bounds);
    patroller->zone =
        drawn && drawn->bounds.count ? spawn_zone_for(world, &drawn->bounds, at) + 1 : 0;
    return plan_leg(world, enemy, at, world->tick);
}

/* The next leg is planned on arrival, with the wait before its start. So one record covers both,
 * and clients know of the departure long before it. */
static void think(World *world, Enemy *enemy)
{
    Patroller *patroller = enemy_state(enemy);
    Tick departure = tick_add(world->tick, patroller->pushed ? RECOVERY_TICKS
                                                             : world->rules.patroller_wait_ticks);
    patroller->pushed = false;
    Motion leg = plan_leg(world, enemy, actor_at(&enemy->actor, world->tick), departure);
    actor_follow(world, &enemy->actor, &leg);
}

static void push(World *world, Enemy *enemy, Vec2 way)
{
    ((Patroller *)enemy_state(enemy))->pushed = true;
    flier_push(world, enemy, way);
}

static void hash_state(const void *state, Hash *hash)
{
    const Patroller *patroller = state;
    HASH(hash, patroller->home.x, patroller->home.y, patroller->spot.x, patroller->spot.y,
         patroller->pushed);
    if (patroller->zone)
        HASH(hash, patroller->zone);
}

const EnemyBehaviour patroller_behaviour = {
    .kind = ENEMY_PATROLLER,
    .hurts_on_touch = true,
    .state_size = sizeof(Patroller),
    .start = start,
    .think = think,
    .push = push,
    .change_pace = flier_change_pace,
    .hash = hash_state,
};
