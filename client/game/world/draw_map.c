#include "client/game/world/draw.h"

#include <math.h>

static Area tile_area(const Frame *frame, Tile tile)
{
    Pixel centre = camera_to_canvas(frame->camera, (Point){tile.x, tile.y});
    return area_around(centre, PIXELS_PER_UNIT, PIXELS_PER_UNIT);
}

static void draw_wall(const Frame *frame, Tile tile, Area area)
{
    canvas_fill(frame->canvas, area, palette.wall);
    /* Only the lowest of a column shows its face, so that a run of tiles reads as one wall. */
    Cell below = map_cell(&frame->lobby->map, (Tile){tile.x, tile.y + 1});
    if (cell_layer(below) != LAYER_WALLS)
        canvas_fill(frame->canvas, (Area){area.x, area.y + area.height - 8, area.width, 8},
                    palette.wall_edge);
}

/* The boards are knocked out from the top as it takes damage. */
static void draw_crate(const Frame *frame, Cell cell, Area area)
{
    double whole = fmin(1, (double)cell_chops(cell) / frame->lobby->rules.crate_chops);
    Area box = {area.x + 1, area.y + 1, area.width - 2, area.height - 2};
    Area boards = {box.x, box.y + box.height * (1 - whole), box.width, box.height * whole};
    canvas_fill(frame->canvas, box, palette.outline);
    canvas_fill(frame->canvas, boards, palette.crate);
    canvas_frame(frame->canvas, box, 3, palette.crate_edge);
    canvas_fill(frame->canvas, (Area){box.x, box.y + 10, box.width, 1}, palette.crate_edge);
    canvas_fill(frame->canvas, (Area){box.x, box.y + 19, box.width, 1}, palette.crate_edge);
}

static bool is_in_arena_or_on_its_rim(const Map *map, Tile tile)
{
    return tile.x >= map->min.x - 1 && tile.x <= map->max.x + 1 && tile.y >= map->min.y - 1 &&
           tile.y <= map->max.y + 1;
}

static void draw_tile(const Frame *frame, Tile tile)
{
    const Map *map = &frame->lobby->map;
    Area area = tile_area(frame, tile);
    if (!is_in_arena_or_on_its_rim(map, tile)) {
        canvas_fill(frame->canvas, area, palette.outside);
        return;
    }
    /* A cell from a later release blocks like a wall, and so it looks like one. */
    Cell cell = map_cell(map, tile);
    if (cell_layer(cell) == LAYER_WALLS) {
        draw_wall(frame, tile, area);
        return;
    }
    /* The camera is fixed on the player, so only the floor's pattern shows that they move. */
    canvas_fill(frame->canvas, area, (tile.x + tile.y) % 2 ? palette.floor_checker : palette.floor);
    if (cell_layer(cell) == LAYER_CRATES)
        draw_crate(frame, cell, area);
}

void draw_map(const Frame *frame)
{
    Point first = camera_to_world(frame->camera, (Pixel){0, 0});
    Point last = camera_to_world(frame->camera, (Pixel){CANVAS_WIDTH, CANVAS_HEIGHT});
    for (int32_t y = (int32_t)lround(first.y); y <= lround(last.y); y++)
        for (int32_t x = (int32_t)lround(first.x); x <= lround(last.x); x++)
            draw_tile(frame, (Tile){x, y});
}
