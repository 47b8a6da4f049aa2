/* The table of weapons, which the server and the clients share.
 *
 * A row's name gives the weapon its rule NAME_hits, its sprite and its word in a trace. The two
 * numbers are on the wire: the type of the command that fires it, and the kind of its shot's
 * entity. A shot that arcs rises by the rule lob_height, and any other flies straight. */
#pragma once

#include "common/base/base.h"

/* clang-format off */
#define WEAPONS(ROW) \
    /*  constant  name  command  entity  arcs   what it hits, unless a host changes it */ \
    ROW(BOLT,     bolt, 2,       1,      false, "walls,crates,enemies") \
    ROW(LOB,      lob,  3,       2,      true,  "enemies")
/* clang-format on */

#define WEAPON_CONSTANT(constant, ...) WEAPON_##constant,
typedef enum Weapon { WEAPON_NONE, WEAPONS(WEAPON_CONSTANT) WEAPON_END } Weapon;
#undef WEAPON_CONSTANT

enum { WEAPON_FIRST = WEAPON_NONE + 1, WEAPON_COUNT = WEAPON_END - WEAPON_FIRST };

typedef struct WeaponInfo {
    const char *name;
    uint8_t command_type, entity_kind;
    bool arcs;
} WeaponInfo;

/* The weapon must be one of the table's. */
const WeaponInfo *weapon_info(Weapon weapon);

/* Gives WEAPON_NONE for a type of command that fires nothing. */
Weapon weapon_of_command(int command_type);

/* Gives WEAPON_NONE for a kind of entity that is not a shot. */
static inline Weapon weapon_of_entity(int entity_kind)
{
#define WEAPON_CASE(constant, name, command, entity, ...) \
    case entity:                                          \
        return WEAPON_##constant;
    switch (entity_kind) {
        WEAPONS(WEAPON_CASE)
    default:
        return WEAPON_NONE;
    }
#undef WEAPON_CASE
}
