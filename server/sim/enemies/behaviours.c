#include "server/sim/enemies/behaviours.h"

#define BEHAVIOUR_ROW(constant, name, ...) &name##_behaviour,
static const EnemyBehaviour *const behaviours[] = {ENEMY_KINDS(BEHAVIOUR_ROW)};

const EnemyBehaviour *enemy_behaviour(EnemyKind kind)
{
    ASSERT(behaviours[kind]->kind == kind);
    return behaviours[kind];
}

size_t enemy_item_size(void)
{
    size_t largest_state = 0;
    for (int kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        largest_state = MAX(largest_state, behaviours[kind]->state_size);
    return sizeof(Enemy) + largest_state;
}
