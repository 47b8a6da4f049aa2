/* How far each tile is from the nearest player, around walls. One search serves every chaser, so
 * the cost follows the size of the map and not chasers times players. */
#pragma once

#include "common/rules/map.h"

enum { FIELD_UNREACHED = UINT16_MAX };

typedef struct Field {
    uint16_t *distances;
    struct FieldStop {
        int16_t x, y;
    } * queue;
    int32_t head, length;
} Field;

void field_init(Field *field, const Map *map);
void field_destroy(Field *field);

/* Clear, add every goal, and then spread. A crate counts as a detour, since it can be chopped. */
void field_clear(Field *field, const Map *map);
void field_add_goal(Field *field, const Map *map, Tile goal);
void field_spread(Field *field, const Map *map, Layers blocked_by);

static inline int32_t field_distance(const Field *field, const Map *map, Tile tile)
{
    return map_holds(map, tile) ? field->distances[map_index(map, tile)] : FIELD_UNREACHED;
}
