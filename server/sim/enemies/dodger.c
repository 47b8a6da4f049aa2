/* A dodger runs its lane, flees whatever flies near it, and calls down fire on nearby players.
 * Its own state is a Dodge. */
#include "common/rules/dodge.h"
#include "server/sim/combat/hazards.h"
#include "server/sim/enemies/behaviours.h"
#include "server/sim/world/projectiles.h"
#include "server/sim/world/spawn_points.h"

enum { SEARCH_TICKS = 30, WARNING_TICKS = 20 };

static Dodge start_lane(World *world, Vec2 at)
{
    const DrawnMap *drawn = world->arenas.drawn;
    if (!drawn)
        return dodge_start(&world->rules, at, map_box(&world->map), world->tick);
    if (drawn->lanes.count > 0) {
        Box lane = drawn->lanes.boxes[spawn_zone_for(world, &drawn->lanes, at)];
        return dodge_start_between(&world->rules, box_clamp(lane, at), lane.min.x, lane.max.x,
                                   world->tick);
    }
    /* Even a corridor one tile wide must leave it room to run. */
    Box wider = box_spanning(drawn->extent.min, drawn->extent.max, FIXED_ONE);
    Box arena = map_box(&world->map);
    return dodge_start(&world->rules, at,
                       (Box){box_clamp(arena, wider.min), box_clamp(arena, wider.max)},
                       world->tick);
}

static Motion start(World *world, Enemy *enemy, Tile tile)
{
    Dodge *dodge = enemy_state(enemy);
    *dodge = start_lane(world, tile_centre(tile));
    enemy->attack_tick = tick_add(world->tick, world->rules.dodger_attack_ticks);
    dodge_set_pace(dodge, &world->rules, enemy_pace(enemy), world->tick);
    return dodge->motion;
}

/* In the campaign its fire is a hazard, which is judged by what each player saw. */
static void drop_hazard(World *world, const Enemy *enemy, Tile marked)
{
    const Rules *rules = &world->rules;
    Vec2 from = vec2_sub(tile_centre(marked), (Vec2){0, rules->fire_height});
    hazard_curtain(world, enemy,
                   (CurtainDesc){from, rules->fire_height, rules->fire_speed, 1, 1, WARNING_TICKS});
}

/* A dodger waits while a new fire would take the place of one that has yet to land. With enough
 * dodgers, none would ever land. */
static void call_fire(World *world, Enemy *enemy, Vec2 at)
{
    const Player *player = players_nearest(world, at, world->rules.dodger_range);
    if (player && pool_victim(&world->fires)) {
        world->fires.exhausted++;
        player = NULL;
    }
    if (player && world->combatants)
        drop_hazard(world, enemy, player->stepper.tile);
    else if (player)
        fire_drop(world, player->stepper.tile);
    enemy->attack_tick =
        tick_add(world->tick, player ? world->rules.dodger_attack_ticks : SEARCH_TICKS);
}

static void think(World *world, Enemy *enemy)
{
    const Rules *rules = &world->rules;
    Dodge *dodge = enemy_state(enemy);
    bool attacks = tick_reached(world->tick, enemy->attack_tick);
    if (!attacks && !tick_reached(world->tick, dodge->next_thought))
        return;
    NearestThreat nearest = nearest_threat_begin(dodge, rules, world->tick);
    GridCursor near =
        threats_within(world, box_around(nearest.eye, rules->dodger_sight, rules->dodger_sight));
    GRID_EACH (threat, near)
        nearest_threat_offer(&nearest, threat->at);
    Tick thought = dodge->next_thought;
    dodge_think(dodge, rules, &nearest, world->tick);
    if (dodge->next_thought != thought)
        actor_follow(world, &enemy->actor, &dodge->motion);
    if (attacks)
        call_fire(world, enemy, nearest.eye);
}

static void change_pace(World *world, Enemy *enemy, int32_t pace_before)
{
    (void)pace_before;
    Dodge *dodge = enemy_state(enemy);
    dodge_set_pace(dodge, &world->rules, enemy_pace(enemy), world->tick);
    actor_follow(world, &enemy->actor, &dodge->motion);
}

static void hash_state(const void *state, Hash *hash)
{
    const Dodge *dodge = state;
    hash_motion(hash, &dodge->motion);
    HASH(hash, dodge->left, dodge->right, dodge->next_thought, dodge->heading, dodge->fleeing,
         dodge->pace_percent);
}

const EnemyBehaviour dodger_behaviour = {
    .kind = ENEMY_DODGER,
    .state_size = sizeof(Dodge),
    .start = start,
    .think = think,
    .change_pace = change_pace,
    .hash = hash_state,
};
