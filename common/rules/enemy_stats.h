/* What the table of enemies and a room's rules make of one kind of enemy. Each function takes the
 * kind of an enemy's entity. A kind from a later release counts as an ordinary enemy. */
#pragma once

#include "common/rules/entity.h"
#include "common/rules/rules.h"

int32_t enemy_full_health(const Rules *rules, int entity_kind);

/* A record has one byte for health, so an enemy with more than that holds is shown to scale. Only
 * a dead enemy is shown with none. */
uint8_t enemy_shown_health(const Rules *rules, int entity_kind, int32_t health);

/* The side of its box. */
Fixed enemy_size(const Rules *rules, int entity_kind);

EnemyMovement enemy_movement(int entity_kind);
Layers enemy_layers(int entity_kind);
EnemyRole enemy_role(int entity_kind);

static inline bool entity_is_boss(int kind)
{
    return entity_is_enemy(kind) && enemy_role(kind) == ENEMY_BOSS;
}
