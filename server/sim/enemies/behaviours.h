/* Finds the behaviour of each kind of enemy. The table in common/rules/enemy_kinds.h names them,
 * and each is defined by its own file in this folder. */
#pragma once

#include "server/sim/world/enemies.h"

#define ENEMY_BEHAVIOUR(constant, name, ...) extern const EnemyBehaviour name##_behaviour;
ENEMY_KINDS(ENEMY_BEHAVIOUR)
#undef ENEMY_BEHAVIOUR

const EnemyBehaviour *enemy_behaviour(EnemyKind kind);

/* The room that an enemy needs in its pool, whatever its kind. */
size_t enemy_item_size(void);
