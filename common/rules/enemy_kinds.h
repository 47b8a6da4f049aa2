/* The table of enemies, which the server and the clients share. Add rows at the end, because a
 * kind's position is its number on the wire.
 *
 * A row's name gives the kind its sprite, its rules NAME_share, NAME_first_wave and NAME_score, and
 * the NAME_behaviour that server/sim/enemies/NAME.c must define. Its health and its size are
 * percentages of the rules enemy_health and enemy_size, so a host's settings scale every kind. */
#pragma once

#include "common/base/base.h"

typedef enum EnemyMovement {
    ENEMY_STILL,
    ENEMY_FLIES, /* over walls */
    ENEMY_STEPS, /* from tile to tile, so it holds a tile and is in the layer "chasers" */
} EnemyMovement;

/* clang-format off */
#define ENEMY_KINDS(ROW) \
    /*  constant   name       share  first wave  score  health  size  movement */ \
    ROW(PATROLLER, patroller, 4,     1,          10,    100,    100,  ENEMY_FLIES) \
    ROW(CHASER,    chaser,    3,     3,          15,    100,    100,  ENEMY_STEPS) \
    ROW(DODGER,    dodger,    1,     5,          40,    100,    100,  ENEMY_FLIES)
/* clang-format on */

#define ENEMY_CONSTANT(constant, ...) ENEMY_##constant,
typedef enum EnemyKind { ENEMY_KINDS(ENEMY_CONSTANT) ENEMY_KIND_COUNT } EnemyKind;
#undef ENEMY_CONSTANT
