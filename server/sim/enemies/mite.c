/* A mite is small and weak. It flies at the nearest player in short hops, and hurts on contact. */
#include "common/campaign/angle.h"
#include "server/sim/enemies/behaviours.h"
#include "server/sim/enemies/flier.h"
#include "server/sim/world/players.h"

enum {
    SPEED = 7 * FIXED_ONE,
    HOP = 3 * FIXED_ONE,
    PAUSE_TICKS = 14,
    SWERVE = ANGLE_TURN / 12,
    SIGHT = 128 * FIXED_ONE,
};

static Motion hop(World *world, Enemy *enemy, Vec2 from, Vec2 way, int32_t pause_ticks)
{
    Vec2 to = box_clamp(map_box(&world->map), vec2_add(from, way));
    return motion_at_speed(from, to, tick_add(world->tick, pause_ticks),
                           SPEED * enemy_pace(enemy) / 100);
}

/* Those that come out of one splitter scatter first. */
static Motion start(World *world, Enemy *enemy, Tile tile)
{
    Vec2 way = vec2_rotate((Vec2){HOP / 2, 0}, rng_between(&world->rng, 0, ANGLE_TURN - 1));
    Motion leg = hop(world, enemy, tile_centre(tile), way, 0);
    enemy->wake_tick = motion_end(&leg);
    return leg;
}

static void think(World *world, Enemy *enemy)
{
    Vec2 at = actor_at(&enemy->actor, world->tick);
    const Player *player = players_nearest(world, at, SIGHT);
    Vec2 way = player ? vec2_sub(actor_at(&player->actor, world->tick), at) : (Vec2){-at.x, -at.y};
    way = vec2_rotate(vec2_with_length(way, HOP), rng_between(&world->rng, -SWERVE, SWERVE));
    flier_follow(world, enemy, hop(world, enemy, at, way, PAUSE_TICKS));
}

const EnemyBehaviour mite_behaviour = {
    .kind = ENEMY_MITE,
    .hurts_on_touch = true,
    .start = start,
    .think = think,
    .push = flier_push,
    .change_pace = flier_change_pace,
};
