/* A map's file. One that is refused must say why in clean text. One that is accepted must be an
 * arena in which every mode can be played, under the rules that the map sets. */
#include "common/rules/preset.h"
#include "server/core/types/room_config.h"
#include "server/data/maps/map_text.h"
#include "tests/fuzz/fuzz.h"
#include "tests/sim/support/monkey.h"

#include <stdlib.h>
#include <string.h>

enum { PLAYERS = 4, TICKS = 40, MOST_PLAYED_TILES = 64 * 64 };

static void check_report(const MapFile *file)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    map_text_print(file, out);
    fclose(out);
    ASSERT(!file->map == (file->report.errors > 0));
    ASSERT(file->map || map_report_first_error(&file->report)[0]);
    for (char *rest = text, *line; (line = strsep(&rest, "\n"));)
        ASSERT(!text_fault(line));
    free(text);
}

static void check_tiles(const DrawnMap *map, const TileList *list)
{
    for (int32_t i = 0; i < list->count; i++) {
        Tile tile = drawn_map_pick(map, list, i);
        ASSERT(drawn_map_reaches(map, tile) && map_cell(&map->map, tile) == CELL_FLOOR);
    }
}

static void check_zones(const DrawnMap *map, const BoxList *zones)
{
    Box arena = map_box(&map->map);
    for (const Box *zone = zones->boxes; zone < zones->boxes + zones->count; zone++)
        ASSERT(box_contains(arena, zone->min) && box_contains(arena, zone->max) &&
               box_contains(*zone, zone->max));
}

static void check_map(const DrawnMap *map)
{
    ASSERT(!text_name_fault(map->caption.title) && !text_fault(map->caption.author));
    ASSERT(map->caption.look < LOOK_END && map->marks[MAP_MARK_START].count > 0);
    check_tiles(map, &map->floor);
    for (MapMark mark = 0; mark < MAP_MARK_COUNT; mark++)
        check_tiles(map, &map->marks[mark]);
    check_zones(map, &map->bounds);
    check_zones(map, &map->lanes);
}

/* Every kind of enemy comes at once, unless the map says otherwise. */
static void play(const DrawnMap *map, Preset preset, uint64_t seed)
{
    RoomConfig type = {.rules = preset_rules(preset)};
    type.rules.first_wave_ticks = 1;
    type.rules.first_wave_size = 12;
    for (EnemyKind kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        type.rules.kinds[kind].first_wave = 1;
    Rules rules = room_config_rules(&type, map);
    World *world = world_create((WorldDesc){.rules = &rules,
                                            .seed = seed,
                                            .max_players = PLAYERS,
                                            .mode = preset_mode(preset),
                                            .map = map});
    for (int number = 1; number <= PLAYERS; number++)
        world_add_player(world, (uint16_t)number, 0);
    Rng rng = {seed};
    for (int tick = 0; tick < TICKS; tick++) {
        monkeys_play(world, &rng);
        world_tick(world);
    }
    world_destroy(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_reset();
    MapFile *file = map_file_parse("fuzz.tmx", bytes, size);
    check_report(file);
    if (file->map)
        check_map(file->map);
    if (file->map && map_area(&file->map->map) <= MOST_PLAYED_TILES)
        play(file->map, size % 2 ? PRESET_CAMPAIGN : PRESET_SURVIVAL, size);
    map_file_destroy(file);
    return 0;
}
