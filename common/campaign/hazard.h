/* A hazard is a whole attack as one entity, and so as one record. The server and the clients both
 * work out its parts from that record. Its motion starts in the future, and the time until then is
 * the warning. Its parts fly over walls and through players.
 *
 *   ENTITY_VOLLEY   orbs fly out from `from`. The first goes to `to`, and each other is turned
 *                   `spacing` further, so one pattern serves for a ring and for a fan.
 *   ENTITY_CURTAIN  fires fall side by side, a tile apart. The leftmost goes from `from` to `to`.
 *                   After every `spacing` of them there is a gap.
 *   ENTITY_ZONE     a circle on the floor hurts for as long as the motion lasts. */
#pragma once

#include "common/rules/entity.h"
#include "common/rules/rules.h"

enum {
    HAZARD_MAX_PARTS = 63,
    HAZARD_MAX_WARNING_TICKS = 127,
    CURTAIN_GAP_TILES = 3,
    ORB_RADIUS = FIXED_ONE * 5 / 16,
    ZONE_RADIUS_GRAIN = FIXED_ONE / 8,
    ZONE_TICKS = 4,
};

typedef struct HazardDetail {
    int32_t count;         /* of its parts, from 1 */
    int32_t warning_ticks; /* from its first record until its motion starts */
    union {
        int32_t spacing;       /* up to 511 */
        int32_t radius_grains; /* of a zone */
    };
} HazardDetail;

static inline uint32_t hazard_detail_pack(HazardDetail detail)
{
    return (uint32_t)(detail.count | detail.warning_ticks << 6 | detail.spacing << 13);
}

static inline HazardDetail hazard_detail(uint32_t bits)
{
    return (HazardDetail){bits & 63, bits >> 6 & 127, {bits >> 13 & 511}};
}

/* A boss's row of fire, as opposed to a dodger's single one. */
static inline bool hazard_is_wide_curtain(int entity_kind, uint32_t detail)
{
    return entity_kind == ENTITY_CURTAIN && hazard_detail(detail).count > 1;
}

/* The flight of one orb or fire. A zone's only part stands still. */
Motion hazard_part(const EntityState *hazard, int32_t index);
Fixed hazard_part_radius(const Rules *rules, const EntityState *hazard);

/* Whether a circle is touching any part at a tick. */
bool hazard_touches(const Rules *rules, const EntityState *hazard, Vec2 centre, Fixed radius,
                    Tick tick);
