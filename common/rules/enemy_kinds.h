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

typedef enum EnemyRole {
    ENEMY_COMMON,   /* any mode can spawn it */
    ENEMY_CAMPAIGN, /* only the campaign does */
    ENEMY_BOSS,     /* of the campaign. With a share, it also comes in ordinary waves. */
} EnemyRole;

/* clang-format off */
#define ENEMY_KINDS(ROW) \
    /*  constant   name       share  first wave  score  health  size  movement     role */ \
    ROW(PATROLLER, patroller, 4,     1,          10,    100,    100,  ENEMY_FLIES, ENEMY_COMMON) \
    ROW(CHASER,    chaser,    3,     3,          15,    100,    100,  ENEMY_STEPS, ENEMY_COMMON) \
    ROW(DODGER,    dodger,    1,     5,          40,    100,    100,  ENEMY_FLIES, ENEMY_COMMON) \
    ROW(SPLITTER,  splitter,  2,     6,          20,    140,    115,  ENEMY_STEPS, ENEMY_CAMPAIGN) \
    ROW(MITE,      mite,      0,     6,          3,     20,     65,   ENEMY_FLIES, ENEMY_CAMPAIGN) \
    ROW(SHIELDER,  shielder,  2,     11,         30,    80,     100,  ENEMY_STEPS, ENEMY_CAMPAIGN) \
    ROW(SMASHER,   smasher,   0,     5,          400,   6000,   260,  ENEMY_FLIES, ENEMY_BOSS) \
    ROW(SPINNER,   spinner,   0,     10,         600,   6000,   260,  ENEMY_FLIES, ENEMY_BOSS) \
    ROW(BOMBER,    bomber,    0,     15,         800,   6000,   260,  ENEMY_FLIES, ENEMY_BOSS) \
    ROW(OVERLORD,  overlord,  0,     20,         1000,  8500,   330,  ENEMY_FLIES, ENEMY_BOSS)
/* clang-format on */

#define ENEMY_CONSTANT(constant, ...) ENEMY_##constant,
typedef enum EnemyKind { ENEMY_KINDS(ENEMY_CONSTANT) ENEMY_KIND_COUNT } EnemyKind;
#undef ENEMY_CONSTANT
