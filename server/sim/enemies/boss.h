/* What bosses share. A boss makes its entrance, and then goes round a list of moves. Each phase has
 * a list of its own and takes an equal share of the health. boss_moves.h has the moves. */
#pragma once

#include "server/sim/world/enemies.h"

enum { BOSS_MAX_PHASES = 3, BOSS_ENTRANCE_TICKS = 3 * TICK_HZ };

/* Begins the move, and gives the ticks until the next may begin. */
typedef int32_t (*BossMove)(World *world, Enemy *boss);

typedef struct BossScript {
    const BossMove *phases[BOSS_MAX_PHASES]; /* each ends with NULL */
    bool smashes;                            /* the walls and crates that it touches */
} BossScript;

typedef struct Boss {
    Tick next_move;
    int32_t move;
} Boss;

Motion boss_start(World *world, Enemy *enemy, Tile tile);
void boss_think(World *world, Enemy *enemy, const BossScript *script);
void boss_hash(const void *state, Hash *hash);

/* Defines NAME_behaviour for a boss that follows `script`. */
#define BOSS_BEHAVIOUR(constant, name, script)    \
    static void think(World *world, Enemy *enemy) \
    {                                             \
        boss_think(world, enemy, &(script));      \
    }                                             \
    const EnemyBehaviour name##_behaviour = {     \
        .kind = ENEMY_##constant,                 \
        .hurts_on_touch = true,                   \
        .state_size = sizeof(Boss),               \
        .start = boss_start,                      \
        .think = think,                           \
        .hash = boss_hash,                        \
    }
