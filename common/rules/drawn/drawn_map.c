#include "common/rules/drawn/drawn_map.h"

#include <stdlib.h>
#include <string.h>

DrawnMap *drawn_map_create(int32_t width, int32_t height)
{
    DrawnMap *map = allocate(1, sizeof *map);
    map_init(&map->map, width, height);
    map->is_reachable = allocate((size_t)map_area(&map->map), sizeof *map->is_reachable);
    map->references = 1;
    return map;
}

const DrawnMap *drawn_map_retain(const DrawnMap *map)
{
    if (map)
        __atomic_add_fetch(&((DrawnMap *)map)->references, 1, __ATOMIC_RELAXED);
    return map;
}

void drawn_map_release(const DrawnMap *map)
{
    DrawnMap *last = (DrawnMap *)map;
    if (!last || __atomic_sub_fetch(&last->references, 1, __ATOMIC_ACQ_REL) > 0)
        return;
    map_destroy(&last->map);
    free(last->is_reachable);
    free(last->floor.indexes);
    for (MapMark mark = 0; mark < MAP_MARK_COUNT; mark++)
        free(last->marks[mark].indexes);
    free(last->bounds.boxes);
    free(last->lanes.boxes);
    free(last->rules);
    free(last);
}

static uint64_t hash_of_rules(const DrawnMap *map)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < map->rule_count; i++)
        sum += map->rules[i].hash;
    return sum;
}

bool drawn_map_equal(const DrawnMap *a, const DrawnMap *b)
{
    if (!a || !b)
        return a == b;
    return strcmp(a->name, b->name) == 0 && strcmp(a->caption.title, b->caption.title) == 0 &&
           strcmp(a->caption.author, b->caption.author) == 0 &&
           a->caption.look == b->caption.look && a->layout_hash == b->layout_hash &&
           hash_of_rules(a) == hash_of_rules(b);
}
