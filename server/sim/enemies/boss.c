#include "server/sim/enemies/boss.h"

#include "common/campaign/status.h"
#include "server/sim/world/pickups.h"

enum { PHASE_CHANGE_TICKS = 80 };

Motion boss_start(World *world, Enemy *enemy, Tile tile)
{
    Boss *boss = enemy_state(enemy);
    boss->next_move = enemy->harmful_from = tick_add(world->tick, BOSS_ENTRANCE_TICKS);
    enemy_show(enemy, (EnemyDetail){.entering = true});
    return motion_still(tile_centre(tile), world->tick);
}

static void smash(World *world, const Enemy *enemy)
{
    Fixed reach = enemy->actor.size / 2;
    Box box = box_around(actor_at(&enemy->actor, world->tick), reach, reach);
    Tile min = tile_under(box.min), max = tile_under(box.max);
    for (Tile tile = min; tile.y <= max.y; tile.y++) {
        for (tile.x = min.x; tile.x <= max.x; tile.x++) {
            if (!map_contains(&world->map, tile) || map_cell(&world->map, tile) == CELL_FLOOR)
                continue;
            map_set(&world->map, tile, CELL_FLOOR);
            world_emit(world, (SimEvent){.type = SIM_EVENT_CELL, .tile = tile});
        }
    }
}

static uint8_t phase_of(const Enemy *enemy, const BossScript *script)
{
    int64_t phases = 1;
    while (phases < BOSS_MAX_PHASES && script->phases[phases])
        phases++;
    ASSERT(phases == campaign_boss_phases(enemy->actor.entity->state.kind - ENTITY_ENEMY));
    return (uint8_t)((enemy->full_health - enemy->health) * phases / enemy->full_health);
}

void boss_think(World *world, Enemy *enemy, const BossScript *script)
{
    Boss *boss = enemy_state(enemy);
    if (script->smashes)
        smash(world, enemy);
    if (!tick_reached(world->tick, boss->next_move))
        return;
    EnemyDetail detail = enemy_detail_of(enemy);
    uint8_t phase = MAX(phase_of(enemy, script), detail.phase);
    bool changes = phase != detail.phase;
    detail.entering = detail.charging = false;
    detail.phase = phase;
    enemy_show(enemy, detail);
    if (changes) {
        pickup_drop(world, tile_under(actor_at(&enemy->actor, world->tick)));
        *boss = (Boss){.next_move = tick_add(world->tick, PHASE_CHANGE_TICKS)};
        return;
    }
    const BossMove *moves = script->phases[phase];
    boss->next_move = tick_add(world->tick, moves[boss->move](world, enemy));
    boss->move = moves[boss->move + 1] ? boss->move + 1 : 0;
}

void boss_hash(const void *state, Hash *hash)
{
    const Boss *boss = state;
    HASH(hash, boss->next_move, boss->move);
}
