/* The flow field gives the distance from each tile to the nearest player, around walls. One search
 * serves every chaser, so the cost follows the size of the map and not the number of chasers. On a
 * large map a search takes several ticks, and the last result is used meanwhile. */
#pragma once

#include "common/rules/map.h"

enum { FLOW_FIELD_UNREACHED = UINT16_MAX };

typedef struct FlowField {
    uint16_t *distances, *under_way;
    struct FlowFieldStop {
        int16_t x, y;
    } * queue;
    int32_t head, length;
    int32_t level, left_in_level;
} FlowField;

void flow_field_init(FlowField *field, const Map *map);
void flow_field_destroy(FlowField *field);

/* Forgets every distance, and any search. */
void flow_field_clear(FlowField *field, const Map *map);

/* Begin, add every goal, and then spread for as long as it is searching. Each call does a tick's
 * share. A crate counts as a detour, since it can be chopped. */
void flow_field_begin(FlowField *field, const Map *map);
void flow_field_add_goal(FlowField *field, const Map *map, Tile goal);
void flow_field_spread(FlowField *field, const Map *map, Layers blocked_by);

static inline bool flow_field_is_searching(const FlowField *field)
{
    return field->length > 0;
}

static inline int32_t flow_field_distance(const FlowField *field, const Map *map, Tile tile)
{
    return map_contains(map, tile) ? field->distances[map_index(map, tile)] : FLOW_FIELD_UNREACHED;
}
