#include "client/core/interpolation/hazard_parts.h"

#include "client/core/interpolation/clock.h"
#include "client/core/interpolation/interpolated_entity.h"
#include "common/campaign/hazard.h"

enum { PART_ID_SHIFT = 20, BEYOND_ARENA_TILES = 2 };
_Static_assert((ENTITY_MAX_COUNT << ENTITY_GENERATION_BITS) < 1 << PART_ID_SHIFT,
               "a part's number lies above an entity's id");

static bool is_near_arena(const Map *map, Point at)
{
    return at.x >= map->min.x - BEYOND_ARENA_TILES && at.x <= map->max.x + BEYOND_ARENA_TILES &&
           at.y >= map->min.y - BEYOND_ARENA_TILES && at.y <= map->max.y + BEYOND_ARENA_TILES;
}

size_t hazard_parts_render(const EntityState *hazard, const Rules *rules, const Map *map,
                           double time, RenderEntity *parts)
{
    HazardDetail detail = hazard_detail(hazard->detail);
    double windup = 1 + time_since(time, hazard->motion.start) / MAX(detail.warning_ticks, 1);
    size_t count = 0;
    for (int32_t i = 0; i < detail.count; i++) {
        Motion motion = hazard_part(hazard, i);
        parts[count] = (RenderEntity){.id = hazard->id | (uint32_t)i << PART_ID_SHIFT,
                                      .kind = hazard->kind,
                                      .detail = hazard->detail,
                                      .radius = fixed_to_units(hazard_part_radius(rules, hazard)),
                                      .windup = CLAMP(windup, 0, 1)};
        render_entity_follow(&parts[count], &motion, time);
        count += hazard->kind != ENTITY_VOLLEY || is_near_arena(map, parts[count].at);
    }
    return count;
}
