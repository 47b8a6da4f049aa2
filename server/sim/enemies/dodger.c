/* A dodger runs its lane, flees whatever flies near it, and calls down fire on nearby players. */
#include "server/sim/world/enemies.h"
#include "server/sim/world/projectiles.h"

enum { SEARCH_TICKS = 30 };

static Motion start(World *world, Enemy *enemy, Tile tile)
{
    enemy->dodge = dodge_start(&world->rules, tile_centre(tile), map_box(&world->map), world->tick);
    enemy->attack_tick = tick_add(world->tick, world->rules.dodger_attack_ticks);
    return enemy->dodge.motion;
}

static void call_fire(World *world, Enemy *enemy, Vec2 at)
{
    const Player *player = players_nearest(world, at, world->rules.dodger_range);
    if (player)
        fire_drop(world, player->stepper.tile);
    enemy->attack_tick =
        tick_add(world->tick, player ? world->rules.dodger_attack_ticks : SEARCH_TICKS);
}

static void think(World *world, Enemy *enemy)
{
    const Rules *rules = &world->rules;
    NearestThreat nearest = nearest_threat_begin(&enemy->dodge, rules, world->tick);
    GridCursor near =
        threats_within(world, box_around(nearest.eye, rules->dodger_sight, rules->dodger_sight));
    GRID_EACH (threat, near)
        nearest_threat_offer(&nearest, threat->at);
    dodge_think(&enemy->dodge, rules, &nearest, world->tick);
    actor_follow(world, &enemy->actor, &enemy->dodge.motion);
    if (tick_reached(world->tick, enemy->attack_tick))
        call_fire(world, enemy, nearest.eye);
}

const Behaviour dodger_behaviour = {.start = start, .think = think};
