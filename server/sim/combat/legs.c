#include "server/sim/combat/legs.h"

#include "common/campaign/angle.h"
#include "common/rules/flight.h"

#include <stdlib.h>

enum {
    LEG_SPEED = 28 * FIXED_ONE,
    BOUNCE_RANGE = 14 * FIXED_ONE,
    WALL_CLEARANCE = FIXED_ONE / 4,
    ARC_TICKS = 6,
    SHARD_RANGE = 4 * FIXED_ONE,
    SHARD_TICKS = 14,
    TURN_DISTANCE = 2 * FIXED_ONE,
    TURN_TICKS = 8,
};

#define KEEPS(upgrade) (UPGRADE_MAX_LEVEL << UPGRADE_LEVEL_BITS * UPGRADE_##upgrade)
static const Upgrades kept_upgrades[] = {
    [LEG_BOUNCE] =
        KEEPS(FROST) | KEEPS(RICOCHET) | KEEPS(PIERCE) | KEEPS(BLAST) | KEEPS(CHAIN) | KEEPS(MEND),
    [LEG_ARC] = KEEPS(FROST),
    [LEG_SHARD] = KEEPS(FROST),
    [LEG_TURN] = KEEPS(FROST) | KEEPS(BOOMERANG) | KEEPS(MEND),
    [LEG_RETURN] = KEEPS(FROST) | KEEPS(BOOMERANG) | KEEPS(MEND),
};

/* A leg that ignores walls goes as a lob with no lift. The result may be NULL. */
static Bullet *launch(World *world, const Bullet *parent, Leg leg, Motion motion, int32_t percent)
{
    ShotDetail detail = bullet_detail(parent);
    Weapon weapon = leg == LEG_BOUNCE || leg == LEG_SHARD ? WEAPON_BOLT : WEAPON_LOB;
    EntityState state = {
        .kind = weapon_info(weapon)->entity_kind,
        .motion = motion,
        .detail = shot_detail_pack(
            (ShotDetail){detail.upgrades & kept_upgrades[leg], leg, detail.chamber, false, false}),
    };
    Bullet *bullet =
        motion.ticks > 0 ? entities_spawn(&world->entities, &world->legs, state) : NULL;
    if (bullet) {
        bullet->projectile.shooter = parent->projectile.shooter;
        bullet->percent = percent;
        bullet->counted = parent->counted;
    }
    return bullet;
}

static bool is_in_sight(const World *world, Vec2 from, Vec2 to)
{
    Tile tile;
    Sweep line = {from, to, world->rules.bullet_radius};
    return sweep_map(line, &world->map, world->rules.shot_hits[WEAPON_BOLT], &tile) == SWEEP_MISS;
}

static Enemy *nearest_enemy(World *world, const Bullet *bullet, Vec2 from, Fixed range,
                            bool needs_sight)
{
    Enemy *nearest = NULL;
    int64_t least = (int64_t)range * range;
    GridCursor near = enemies_near(world, box_around(from, range, range));
    GRID_EACH (item, near) {
        Enemy *enemy = pool_get(&world->enemies, item->handle);
        if (!enemy || spared_contains(&bullet->spared, enemy->actor.entity->state.id) ||
            !projectile_can_hit(world, &bullet->projectile, &enemy->actor))
            continue;
        Vec2 at = actor_at(&enemy->actor, world->tick);
        int64_t distance = vec2_distance_squared(from, at);
        if (distance <= least && (!needs_sight || is_in_sight(world, from, at))) {
            least = distance;
            nearest = enemy;
        }
    }
    return nearest;
}

void legs_after_hit(World *world, const Bullet *bullet, Vec2 at)
{
    int32_t jumps = bullet_detail(bullet).leg == LEG_ARC
                        ? bullet->legs_left
                        : chain_jumps(bullet_level(bullet, UPGRADE_CHAIN));
    const Enemy *next =
        jumps > 0 ? nearest_enemy(world, bullet, at, world->rules.campaign.chain_range, false)
                  : NULL;
    if (!next)
        return;
    Vec2 to = actor_at(&next->actor, tick_add(world->tick, ARC_TICKS));
    Bullet *arc =
        launch(world, bullet, LEG_ARC, motion_line(at, to, world->tick, ARC_TICKS), CHAIN_PERCENT);
    if (arc) {
        arc->spared = bullet->spared;
        arc->target = pool_handle(next);
        arc->legs_left = (uint8_t)(jumps - 1);
    }
}

static Vec2 mirror(Vec2 path, Landing landing)
{
    if (!landing.on_wall)
        return (Vec2){-path.x, -path.y};
    Vec2 offset = vec2_sub(landing.at, tile_centre(landing.tile));
    return abs(offset.x) > abs(offset.y) ? (Vec2){-path.x, path.y} : (Vec2){path.x, -path.y};
}

/* Where the enemy will be when a bounce gets there, as seen from the wall. */
static Vec2 lead(const World *world, const Enemy *enemy, Vec2 from)
{
    Fixed distance = vec2_distance(from, actor_at(&enemy->actor, world->tick));
    Tick meeting = tick_add(world->tick, fixed_scale(distance, TICK_HZ, LEG_SPEED));
    return vec2_sub(actor_at(&enemy->actor, meeting), from);
}

/* A miss skips on until it meets a wall. From a wall or a shield it goes for an enemy in sight. */
static void ricochet(World *world, const Bullet *bullet, Landing landing, Vec2 from)
{
    bool first = bullet_detail(bullet).leg == LEG_FIRST, bounces = landing.end == END_BLOCKED;
    int32_t level = bullet_level(bullet, UPGRADE_RICOCHET);
    int32_t left = first ? ricochet_bounces(level) : bullet->legs_left;
    if (left == 0 || (!bounces && !(first && landing.end == END_NONE)))
        return;
    Vec2 path = bullet_path(bullet);
    if (bounces) {
        const Enemy *enemy = nearest_enemy(world, bullet, from, BOUNCE_RANGE, true);
        path = enemy ? lead(world, enemy, from) : mirror(path, landing);
    }
    Fixed range = bounces ? BOUNCE_RANGE : 2 * BOUNCE_RANGE;
    Vec2 to = vec2_add(from, vec2_with_length(path, range));
    Bullet *leg =
        launch(world, bullet, LEG_BOUNCE, motion_at_speed(from, to, world->tick, LEG_SPEED),
               ricochet_percent(level));
    if (leg) {
        leg->legs_left = (uint8_t)(left - bounces);
        leg->spared = bullet->spared;
    }
}

static void split(World *world, const Bullet *bullet, Vec2 from)
{
    int32_t shards = split_shards(bullet_level(bullet, UPGRADE_SPLIT));
    Vec2 path = vec2_with_length(bullet_path(bullet), SHARD_RANGE);
    for (int32_t i = 0; i < shards; i++) {
        Vec2 to = vec2_add(from, vec2_rotate(path, i * ANGLE_TURN / shards));
        Bullet *shard = launch(world, bullet, LEG_SHARD,
                               motion_line(from, to, world->tick, SHARD_TICKS), SHARD_PERCENT);
        if (shard)
            shard->spared = bullet->spared;
    }
}

static void fly_back(World *world, const Bullet *bullet, Vec2 from)
{
    const Player *shooter = pool_get(&world->players, bullet->projectile.shooter);
    if (shooter)
        launch(
            world, bullet, LEG_RETURN,
            motion_at_speed(from, actor_at(&shooter->actor, world->tick), world->tick, LEG_SPEED),
            boomerang_percent(bullet_level(bullet, UPGRADE_BOOMERANG)));
}

void legs_after_landing(World *world, const Bullet *bullet, Landing landing)
{
    Vec2 path = bullet_path(bullet), from = landing.at;
    if (landing.on_wall)
        from = vec2_sub(from, vec2_with_length(path, WALL_CLEARANCE));
    ricochet(world, bullet, landing, from);
    split(world, bullet, from);
    Leg leg = bullet_detail(bullet).leg;
    /* It flies on before it turns, so that it comes back through whatever stopped it. */
    if (leg == LEG_FIRST && bullet_level(bullet, UPGRADE_BOOMERANG) > 0)
        launch(world, bullet, LEG_TURN,
               motion_line(from, vec2_add(from, vec2_with_length(path, TURN_DISTANCE)), world->tick,
                           TURN_TICKS),
               0);
    else if (leg == LEG_TURN)
        fly_back(world, bullet, from);
}
