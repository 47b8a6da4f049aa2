/* How far each tile is from the nearest player, around walls. One search serves every chaser, so
 * the cost follows the size of the map and not chasers times players. On a large map the search
 * takes several ticks, and the last one's result serves meanwhile. */
#pragma once

#include "common/rules/map.h"

enum { FIELD_UNREACHED = UINT16_MAX };

typedef struct Field {
    uint16_t *distances, *under_way;
    struct FieldStop {
        int16_t x, y;
    } * queue;
    int32_t head, length;
    int32_t level, left_in_level;
} Field;

void field_init(Field *field, const Map *map);
void field_destroy(Field *field);

/* Forgets every distance, and any search. */
void field_clear(Field *field, const Map *map);

/* Begin, add every goal, and then spread for as long as it is searching. Each call does a tick's
 * share. A crate counts as a detour, since it can be chopped. */
void field_begin(Field *field, const Map *map);
void field_add_goal(Field *field, const Map *map, Tile goal);
void field_spread(Field *field, const Map *map, Layers blocked_by);

static inline bool field_is_searching(const Field *field)
{
    return field->length > 0;
}

static inline int32_t field_distance(const Field *field, const Map *map, Tile tile)
{
    return map_holds(map, tile) ? field->distances[map_index(map, tile)] : FIELD_UNREACHED;
}
