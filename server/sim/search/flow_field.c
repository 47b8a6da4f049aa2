#include "server/sim/search/flow_field.h"

#include <stdlib.h>
#include <string.h>

enum { CRATE_DETOUR_TILES = 6, TILES_PER_TICK = 20000 };

void flow_field_init(FlowField *field, const Map *map)
{
    *field = (FlowField){
        .distances = reallocate(NULL, (size_t)map_area(map), sizeof *field->distances),
        .under_way = reallocate(NULL, (size_t)map_area(map), sizeof *field->under_way),
        .queue = reallocate(NULL, (size_t)map_area(map), sizeof *field->queue),
    };
}

void flow_field_destroy(FlowField *field)
{
    free(field->distances);
    free(field->under_way);
    free(field->queue);
}

void flow_field_clear(FlowField *field, const Map *map)
{
    memset(field->distances, 0xff, (size_t)map_area(map) * sizeof *field->distances);
    field->length = 0;
}

void flow_field_begin(FlowField *field, const Map *map)
{
    memset(field->under_way, 0xff, (size_t)map_area(map) * sizeof *field->under_way);
    field->head = field->length = field->left_in_level = 0;
    field->level = -1;
}

/* A tile is never in the queue twice at once, so the ring cannot overflow. */
static void push(FlowField *field, const Map *map, Tile tile)
{
    int32_t at = field->head + field->length++;
    field->queue[at < map_area(map) ? at : at - map_area(map)] =
        (struct FlowFieldStop){(int16_t)tile.x, (int16_t)tile.y};
}

static Tile pop(FlowField *field, const Map *map)
{
    struct FlowFieldStop stop = field->queue[field->head];
    field->head = field->head + 1 < map_area(map) ? field->head + 1 : 0;
    field->length--;
    return (Tile){stop.x, stop.y};
}

static inline void reach(FlowField *field, const Map *map, Tile tile, int32_t distance,
                         Layers blocked_by)
{
    if (!map_contains(map, tile))
        return;
    int32_t index = map_index(map, tile);
    if (field->under_way[index] != FLOW_FIELD_UNREACHED)
        return;
    Layers layer = cell_layer(map->cells[index]) & blocked_by;
    if (layer == LAYER_WALLS)
        return;
    field->under_way[index] = (uint16_t)(distance + (layer ? CRATE_DETOUR_TILES : 0));
    push(field, map, tile);
}

void flow_field_add_goal(FlowField *field, const Map *map, Tile goal)
{
    reach(field, map, goal, 0, 0);
}

/* Breadth first. A crate goes round the queue until the search has come as far as its detour. */
void flow_field_spread(FlowField *field, const Map *map, Layers blocked_by)
{
    for (int32_t tiles = TILES_PER_TICK;
         field->length && field->level < FLOW_FIELD_UNREACHED - CRATE_DETOUR_TILES - 2; tiles--) {
        if (tiles == 0)
            return;
        if (field->left_in_level-- == 0) {
            field->level++;
            field->left_in_level = field->length - 1;
        }
        Tile tile = pop(field, map);
        if (field->under_way[map_index(map, tile)] > field->level) {
            push(field, map, tile);
            continue;
        }
        reach(field, map, (Tile){tile.x + 1, tile.y}, field->level + 1, blocked_by);
        reach(field, map, (Tile){tile.x - 1, tile.y}, field->level + 1, blocked_by);
        reach(field, map, (Tile){tile.x, tile.y + 1}, field->level + 1, blocked_by);
        reach(field, map, (Tile){tile.x, tile.y - 1}, field->level + 1, blocked_by);
    }
    uint16_t *finished = field->under_way;
    field->under_way = field->distances;
    field->distances = finished;
    field->length = 0;
}
