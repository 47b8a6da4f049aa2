#include "server/sim/enemies/boss_moves.h"

#include "common/campaign/angle.h"
#include "server/sim/combat/hazards.h"
#include "server/sim/enemies/behaviours.h"
#include "server/sim/world/players.h"

#define TILES(count) ((Fixed)((count)*FIXED_ONE))

enum { MOST_TARGETS = 8 };

static Vec2 place_of(const World *world, const Enemy *boss)
{
    return actor_at(&boss->actor, world->tick);
}

/* A random player's place, or the middle of the arena if none is standing. */
static Vec2 pick_target(World *world)
{
    const Player *player = players_pick(world);
    return player ? actor_at(&player->actor, world->tick) : (Vec2){0, 0};
}

static Vec2 random_way(World *world, Fixed length)
{
    return vec2_rotate((Vec2){length, 0}, rng_between(&world->rng, 0, ANGLE_TURN - 1));
}

static Fixed paced(const Enemy *boss, Fixed speed)
{
    return speed * enemy_pace(boss) / 100;
}

static int32_t rest(const Enemy *boss, int32_t ticks)
{
    return ticks * 100 / enemy_pace(boss);
}

/* Gives the ticks until it arrives. */
static int32_t travel(World *world, Enemy *boss, Vec2 to, Fixed speed, int32_t delay_ticks)
{
    Box arena = map_box(&world->map);
    to = box_clamp(box_spanning(arena.min, arena.max, -FIXED_ONE), to);
    Motion motion = motion_at_speed(place_of(world, boss), to, tick_add(world->tick, delay_ticks),
                                    paced(boss, speed));
    actor_follow(world, &boss->actor, &motion);
    return delay_ticks + motion.ticks;
}

int32_t boss_stalk(World *world, Enemy *boss)
{
    Vec2 at = place_of(world, boss);
    Vec2 way = vec2_with_length(vec2_sub(pick_target(world), at), TILES(6));
    return travel(world, boss, vec2_add(at, way), TILES(5), 0) + 1;
}

int32_t boss_charge(World *world, Enemy *boss)
{
    enum { WARNING_TICKS = 45 };
    Vec2 at = place_of(world, boss), target = pick_target(world);
    Vec2 beyond = vec2_add(target, vec2_with_length(vec2_sub(target, at), TILES(5)));
    EnemyDetail detail = enemy_detail_of(boss);
    detail.charging = true;
    enemy_show(boss, detail);
    return travel(world, boss, beyond, TILES(18), WARNING_TICKS) + rest(boss, 25);
}

int32_t boss_stomp(World *world, Enemy *boss)
{
    enum { WARNING_TICKS = 54 };
    hazard_zone(world, boss, place_of(world, boss), TILES(5), WARNING_TICKS);
    hazard_volley(
        world, boss,
        (VolleyDesc){random_way(world, FIXED_ONE), 12, 0, paced(boss, TILES(7)), WARNING_TICKS});
    return WARNING_TICKS + rest(boss, 40);
}

int32_t boss_rockfall(World *world, Enemy *boss)
{
    enum { WARNING_TICKS = 45, LATER_TICKS = 30 };
    int targets = 0;
    POOL_EACH (const Player, player, &world->players) {
        if (!player_is_active(player) || targets++ >= MOST_TARGETS)
            continue;
        Vec2 at = tile_centre(player->stepper.tile);
        hazard_zone(world, boss, at, TILES(2), WARNING_TICKS);
        hazard_zone(world, boss, vec2_add(at, random_way(world, TILES(4))), TILES(2),
                    WARNING_TICKS + LATER_TICKS);
    }
    return rest(boss, WARNING_TICKS);
}

int32_t boss_glide(World *world, Enemy *boss)
{
    Vec2 target = pick_target(world);
    return travel(world, boss, vec2_add(target, random_way(world, TILES(6))), TILES(8), 10) + 1;
}

static int32_t fire_rings(World *world, Enemy *boss, VolleyDesc ring, int32_t rings,
                          int32_t gap_ticks, int32_t turn)
{
    ring.toward = vec2_sub(pick_target(world), place_of(world, boss));
    ring.speed = paced(boss, ring.speed);
    for (int32_t i = 0; i < rings; i++) {
        ring.warning_ticks = BOSS_LEAST_WARNING_TICKS + i * gap_ticks;
        hazard_volley(world, boss, ring);
        ring.toward = vec2_rotate(ring.toward, turn);
    }
    return ring.warning_ticks + rest(boss, 55);
}

int32_t boss_ring(World *world, Enemy *boss)
{
    enum { ORBS = 15 };
    return fire_rings(world, boss, (VolleyDesc){.count = ORBS, .speed = TILES(5.5)}, 2, 36,
                      ANGLE_TURN / ORBS / 2);
}

int32_t boss_spiral(World *world, Enemy *boss)
{
    enum { ORBS = 8, RINGS = 5 };
    return fire_rings(world, boss, (VolleyDesc){.count = ORBS, .speed = TILES(5.5)}, RINGS, 20,
                      ANGLE_TURN / ORBS / RINGS);
}

int32_t boss_fan(World *world, Enemy *boss)
{
    enum { MOST_FANS = 4, ORBS = 5, SPACING = ANGLE_TURN / 24 };
    for (uint32_t i = 0; i < MIN((world->players.live + 1) / 2, MOST_FANS); i++) {
        Vec2 toward = vec2_sub(pick_target(world), place_of(world, boss));
        hazard_volley(
            world, boss,
            (VolleyDesc){toward, ORBS, SPACING, paced(boss, TILES(10)), BOSS_LEAST_WARNING_TICKS});
    }
    return BOSS_LEAST_WARNING_TICKS + rest(boss, 20);
}

int32_t boss_strafe(World *world, Enemy *boss)
{
    Vec2 at = place_of(world, boss), target = pick_target(world);
    Vec2 to = {target.x + (at.x < target.x ? TILES(8) : -TILES(8)), target.y - TILES(6)};
    to.y = CLAMP(to.y, at.y - TILES(3), at.y + TILES(3));
    return travel(world, boss, to, TILES(8), 10) + 1;
}

int32_t boss_curtain(World *world, Enemy *boss)
{
    enum { RUN = 6, PERIOD = RUN + CURTAIN_GAP_TILES, WARNING_TICKS = 60, REACH_TILES = 26 };
    /* In an arena of the usual size it covers everything. In a larger one it covers a player. */
    const Map *map = &world->map;
    Tile target = tile_under(pick_target(world));
    int32_t left = MAX(map->min.x, target.x - REACH_TILES - PERIOD);
    left -= rng_between(&world->rng, 0, PERIOD - 1);
    int32_t width = MIN(map->max.x, target.x + REACH_TILES + PERIOD) - left + 1;
    int32_t top = MAX(map->min.y, target.y - REACH_TILES) - 1;
    int32_t bottom = MIN(map->max.y, target.y + REACH_TILES) + 1;
    hazard_curtain(
        world, boss,
        (CurtainDesc){tile_centre((Tile){left, top}), TILES(bottom - top), paced(boss, TILES(8)),
                      width / PERIOD * RUN + MIN(width % PERIOD, RUN), RUN, WARNING_TICKS});
    return rest(boss, 45);
}

int32_t boss_summon(World *world, Enemy *boss)
{
    Strength strength = {100, boss->strength.pace_percent, false};
    for (uint32_t i = 0; i < 3 + MIN(world->players.live, MOST_TARGETS); i++)
        enemy_spawn_with(world, &mite_behaviour, tile_under(place_of(world, boss)), strength);
    return rest(boss, 50);
}
