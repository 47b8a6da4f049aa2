#include "common/rules/enemy_stats.h"

typedef struct EnemyStats {
    int32_t health_percent, size_percent;
    EnemyMovement movement;
    EnemyRole role;
} EnemyStats;

#define ENEMY_STATS(constant, name, share, first_wave, score, health, size, movement, role) \
    {health, size, movement, role},

static EnemyStats stats_of(int entity_kind)
{
    static const EnemyStats table[] = {ENEMY_KINDS(ENEMY_STATS)};
    ASSERT(entity_is_enemy(entity_kind));
    int kind = entity_kind - ENTITY_ENEMY;
    return kind < ENEMY_KIND_COUNT ? table[kind]
                                   : (EnemyStats){100, 100, ENEMY_STILL, ENEMY_COMMON};
}

int32_t enemy_full_health(const Rules *rules, int entity_kind)
{
    return MAX(rules->enemy_health * stats_of(entity_kind).health_percent / 100, 1);
}

uint8_t enemy_shown_health(const Rules *rules, int entity_kind, int32_t health)
{
    int64_t full = enemy_full_health(rules, entity_kind);
    return (uint8_t)(full <= UINT8_MAX ? health : ((int64_t)health * UINT8_MAX + full - 1) / full);
}

Fixed enemy_size(const Rules *rules, int entity_kind)
{
    return rules->enemy_size * stats_of(entity_kind).size_percent / 100;
}

EnemyRole enemy_role(int entity_kind)
{
    return stats_of(entity_kind).role;
}

EnemyMovement enemy_movement(int entity_kind)
{
    return stats_of(entity_kind).movement;
}

Layers enemy_layers(int entity_kind)
{
    return LAYER_ENEMIES | (enemy_movement(entity_kind) == ENEMY_STEPS ? LAYER_CHASERS : 0);
}
