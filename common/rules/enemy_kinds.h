/* The table of enemies. A row gives the kind's number on the wire (its position), its name, its
 * three rules NAME_share, NAME_first_wave and NAME_score, and the NAME_behaviour that
 * server/sim/enemies/NAME.c must define. Add rows at the end. */
#pragma once

/* clang-format off */
#define ENEMY_KINDS(ROW) \
    /*  constant   name       share  first wave  score */ \
    ROW(PATROLLER, patroller, 4,     1,          10) \
    ROW(CHASER,    chaser,    3,     3,          15) \
    ROW(DODGER,    dodger,    1,     5,          40)
/* clang-format on */

#define ENEMY_CONSTANT(constant, ...) ENEMY_##constant,
typedef enum EnemyKind { ENEMY_KINDS(ENEMY_CONSTANT) ENEMY_KIND_COUNT } EnemyKind;
#undef ENEMY_CONSTANT
