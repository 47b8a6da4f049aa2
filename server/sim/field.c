#include "server/sim/field.h"

#include <stdlib.h>
#include <string.h>

enum { CRATE_DETOUR_TILES = 6 };

void field_init(Field *field, const Map *map)
{
    *field = (Field){
        .distances = reallocate(NULL, (size_t)map_area(map), sizeof *field->distances),
        .queue = reallocate(NULL, (size_t)map_area(map), sizeof *field->queue),
    };
}

void field_destroy(Field *field)
{
    free(field->distances);
    free(field->queue);
}

void field_clear(Field *field, const Map *map)
{
    memset(field->distances, 0xff, (size_t)map_area(map) * sizeof *field->distances);
    field->head = field->length = 0;
}

/* A tile is never in the queue twice at once, so the ring cannot overflow. */
static void push(Field *field, const Map *map, Tile tile)
{
    int32_t at = field->head + field->length++;
    field->queue[at < map_area(map) ? at : at - map_area(map)] =
        (struct FieldStop){(int16_t)tile.x, (int16_t)tile.y};
}

static Tile pop(Field *field, const Map *map)
{
    struct FieldStop stop = field->queue[field->head];
    field->head = field->head + 1 < map_area(map) ? field->head + 1 : 0;
    field->length--;
    return (Tile){stop.x, stop.y};
}

static inline void reach(Field *field, const Map *map, Tile tile, int32_t distance,
                         Layers blocked_by)
{
    if (!map_holds(map, tile))
        return;
    int32_t index = map_index(map, tile);
    if (field->distances[index] != FIELD_UNREACHED)
        return;
    Layers layer = cell_layer(map->cells[index]) & blocked_by;
    if (layer == LAYER_WALLS)
        return;
    field->distances[index] = (uint16_t)(distance + (layer ? CRATE_DETOUR_TILES : 0));
    push(field, map, tile);
}

void field_add_goal(Field *field, const Map *map, Tile goal)
{
    reach(field, map, goal, 0, 0);
}

/* Breadth first. A crate goes round the queue until the search has come as far as its detour. */
void field_spread(Field *field, const Map *map, Layers blocked_by)
{
    for (int32_t level = 0; field->length && level < FIELD_UNREACHED - CRATE_DETOUR_TILES - 1;
         level++) {
        for (int32_t left = field->length; left > 0; left--) {
            Tile tile = pop(field, map);
            if (field->distances[map_index(map, tile)] > level) {
                push(field, map, tile);
                continue;
            }
            reach(field, map, (Tile){tile.x + 1, tile.y}, level + 1, blocked_by);
            reach(field, map, (Tile){tile.x - 1, tile.y}, level + 1, blocked_by);
            reach(field, map, (Tile){tile.x, tile.y + 1}, level + 1, blocked_by);
            reach(field, map, (Tile){tile.x, tile.y - 1}, level + 1, blocked_by);
        }
    }
}
