/* What the campaign adds to an entity's state. It is packed into the entity's `detail`, which a
 * record carries as an extension, so a version 1 client passes over it. hazard.h has the details of
 * hazards. */
#pragma once

#include "common/rules/entity.h"
#include "common/rules/step.h"

/* A shot flies in legs. Its shooter predicts the first, and each later one is an entity of its own
 * that belongs to no player. */
typedef enum Leg {
    LEG_FIRST,
    LEG_BOUNCE, /* ricochet */
    LEG_ARC,    /* chain */
    LEG_SHARD,  /* split */
    LEG_TURN,   /* a boomerang flies on a little, and hits nothing */
    LEG_RETURN, /* boomerang */
} Leg;

typedef struct ShotDetail {
    Upgrades upgrades;
    Leg leg;
    uint8_t chamber; /* which of its shooter's bullets it is */
    bool pierced;    /* it has passed through an enemy */
    bool shielded;   /* a shield stopped it */
} ShotDetail;

static inline uint32_t shot_detail_pack(ShotDetail detail)
{
    return detail.chamber | (uint32_t)detail.leg << 5 | (uint32_t)detail.pierced << 8 |
           (uint32_t)detail.upgrades << 9 | (uint32_t)detail.shielded << 25;
}

static inline ShotDetail shot_detail(uint32_t bits)
{
    return (ShotDetail){(Upgrades)(bits >> 9), (Leg)(bits >> 5 & 7), bits & 31, bits >> 8 & 1,
                        bits >> 25 & 1};
}

static inline uint32_t shot_detail_shielded(uint32_t bits)
{
    return bits | shot_detail_pack((ShotDetail){.shielded = true});
}

typedef struct EnemyDetail {
    bool elite, frozen;
    bool entering;    /* a boss that can neither hurt nor be hurt yet */
    bool charging;    /* its motion is a charge, which may have yet to start */
    Direction facing; /* of a shield */
    uint8_t phase;    /* of a boss, from 0 to 3 */
} EnemyDetail;

static inline uint32_t enemy_detail_pack(EnemyDetail detail)
{
    return detail.elite | (uint32_t)detail.frozen << 1 | (uint32_t)detail.entering << 2 |
           (uint32_t)detail.charging << 3 | (uint32_t)detail.facing << 4 |
           (uint32_t)detail.phase << 7;
}

static inline EnemyDetail enemy_detail(uint32_t bits)
{
    return (EnemyDetail){
        bits & 1,     bits >> 1 & 1, bits >> 2 & 1, bits >> 3 & 1, (Direction)(bits >> 4 & 7),
        bits >> 7 & 3};
}

/* A downed player's detail is how far their revival has come, out of this many steps. */
enum { REVIVE_STEPS = 12 };

/* How near to a downed player a team-mate must stand. It takes in the diagonals. */
enum { REVIVE_REACH = FIXED_ONE * 7 / 4 };

/* Whether a shield that faces one way stops what travels along `path`. */
static inline bool shield_stops(Direction facing, Vec2 path)
{
    return vec2_dot(tile_centre(tile_toward((Tile){0, 0}, facing, 1)), path) <= 0;
}

/* Only a shot as the player lobbed it splashes, and comes down over a shield. */
static inline bool shot_is_lobbed(int entity_kind, uint32_t detail)
{
    return entity_is_shot(entity_kind) && weapon_info(weapon_of_entity(entity_kind))->arcs &&
           shot_detail(detail).leg == LEG_FIRST;
}
