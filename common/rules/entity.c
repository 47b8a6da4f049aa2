#include "common/rules/entity.h"

#define ENEMY_NAME(constant, name, ...) [ENTITY_ENEMY + ENEMY_##constant] = #name,

const char *entity_kind_name(int kind)
{
    static const char *const names[] = {
        [ENTITY_PLAYER] = "player", [ENTITY_FIRE] = "fire",    [ENTITY_PICKUP] = "pickup",
        [ENTITY_VOLLEY] = "orb",    [ENTITY_CURTAIN] = "fire", [ENTITY_ZONE] = "strike",
        [ENTITY_MARKER] = "marker", ENEMY_KINDS(ENEMY_NAME)};
    if (entity_is_shot(kind))
        return weapon_info(weapon_of_entity(kind))->name;
    if (kind >= 0 && kind < (int)COUNT_OF(names) && names[kind])
        return names[kind];
    return entity_is_enemy(kind) ? "enemy" : "thing";
}
