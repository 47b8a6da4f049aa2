/* Walls and crates. A wall has an edge only where it has no neighbour, so a run reads as one. */
#include "client/game/world/tiles.h"

enum { LINE = ART_SCALE, TORCH_GAP = 7 };

/* The rim is one tile thick. A cell from a later release blocks like a wall, so it looks like one.
 */
static bool is_wall(const Map *map, int32_t x, int32_t y)
{
    bool within_rim =
        x >= map->min.x - 1 && x <= map->max.x + 1 && y >= map->min.y - 1 && y <= map->max.y + 1;
    return within_rim && cell_layer(map_cell(map, (Tile){x, y})) == LAYER_WALLS;
}

static void draw_wall(const WorldView *view, Tile tile)
{
    Pixel at = tile_place(view, tile);
    Pose pose = {.frame = tile_hash(tile) >> 8};
    atlas_draw(view->atlas, scenery_sprite(view, SPRITE_WALL_TOP), at, pose);
    if (!is_wall(view->map, tile.x, tile.y + 1))
        atlas_draw(view->atlas, scenery_sprite(view, SPRITE_WALL_FACE),
                   pixel_offset(at, 0, TILE / 4.0), pose);
}

/* `way` is -1 for the left side and 1 for the right. */
static void draw_side(const WorldView *view, Tile tile, int way)
{
    const Map *map = view->map;
    bool has_face = !is_wall(map, tile.x, tile.y + 1);
    bool open = !is_wall(map, tile.x + way, tile.y);
    bool meets_face = !has_face && !is_wall(map, tile.x + way, tile.y + 1);
    if (!open && !meets_face)
        return;
    Pixel at = tile_place(view, tile);
    double top = open ? at.y - HALF_TILE : at.y, height = at.y + HALF_TILE - top;
    double x = way < 0 ? at.x - HALF_TILE : at.x + HALF_TILE - LINE;
    canvas_fill(view->canvas, (Area){x, top, LINE, height}, palette.outline);
    canvas_fill(view->canvas, (Area){x - way * LINE, top, LINE, has_face ? HALF_TILE : height},
                scenery_colour(view->scenery, way < 0 ? '9' : '8'));
}

static void draw_edges(const WorldView *view, Tile tile)
{
    Pixel corner = pixel_offset(tile_place(view, tile), -HALF_TILE, -HALF_TILE);
    bool open_above = !is_wall(view->map, tile.x, tile.y - 1);
    if (open_above) {
        canvas_fill(view->canvas, (Area){corner.x, corner.y, TILE, LINE},
                    scenery_colour(view->scenery, '9'));
        canvas_fill(view->canvas, (Area){corner.x, corner.y - LINE, TILE, LINE}, palette.outline);
    }
    draw_side(view, tile, -1);
    draw_side(view, tile, 1);
}

static void draw_torch(const WorldView *view, Tile tile)
{
    Tile below = {tile.x, tile.y + 1};
    if ((tile.x + 3 * tile.y) % TORCH_GAP != 0 || cell_layer(map_cell(view->map, below)))
        return;
    Pixel at = tile_place(view, tile);
    Pose pose = {.frame = frame_at(view->now, 6) + tile_hash(tile)};
    double reach = atlas_size(view->atlas, scenery_sprite(view, SPRITE_TORCH_LIGHT)).height;
    atlas_draw(view->atlas, scenery_sprite(view, SPRITE_TORCH_LIGHT),
               pixel_offset(at, 0, reach / 2 + LINE), pose);
    atlas_draw(view->atlas, scenery_sprite(view, SPRITE_TORCH), pixel_offset(at, 0, 2 * LINE),
               pose);
}

static void draw_crate(const WorldView *view, Tile tile)
{
    /* Rounded up, so that the first chop shows however many it takes. */
    int whole = view->rules->crate_chops,
        last = (int)atlas_frames(view->atlas, scenery_sprite(view, SPRITE_CRATE)) - 1;
    int taken = MAX(whole - cell_chops(map_cell(view->map, tile)), 0);
    int frame = MIN((taken * last + whole - 1) / whole, last);
    atlas_draw(view->atlas, scenery_sprite(view, SPRITE_CRATE), tile_place(view, tile),
               (Pose){.frame = (uint32_t)frame});
}

static void each_tile(const WorldView *view, Layers layer,
                      void (*draw)(const WorldView *view, Tile tile))
{
    TileRange range = tiles_in_view(view, 1);
    for (int32_t y = range.first.y; y <= range.last.y; y++)
        for (int32_t x = range.first.x; x <= range.last.x; x++)
            if (cell_layer(map_cell(view->map, (Tile){x, y})) == layer)
                draw(view, (Tile){x, y});
}

/* A pass for each part keeps the sprites together and the lines together, and so in batches. */
void draw_walls(const WorldView *view)
{
    each_tile(view, LAYER_CRATES, draw_crate);
    each_tile(view, LAYER_WALLS, draw_wall);
    each_tile(view, LAYER_WALLS, draw_edges);
    each_tile(view, LAYER_WALLS, draw_torch);
}
