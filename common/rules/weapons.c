#include "common/rules/weapons.h"

#define WEAPON_INFO(constant, name, command, entity, arcs, hits) \
    [WEAPON_##constant] = {#name, command, entity, arcs},

static const WeaponInfo weapons[WEAPON_END] = {WEAPONS(WEAPON_INFO)};

const WeaponInfo *weapon_info(Weapon weapon)
{
    ASSERT(weapon > WEAPON_NONE && weapon < WEAPON_END);
    return &weapons[weapon];
}

Weapon weapon_of_command(int command_type)
{
    for (int weapon = WEAPON_FIRST; weapon < WEAPON_END; weapon++)
        if (weapons[weapon].command_type == command_type)
            return (Weapon)weapon;
    return WEAPON_NONE;
}
