/* The camera is fixed on the player, so only the floor's pattern shows that they move. */
#include "client/game/world/tiles.h"

/* As the frames are ordered in assets/arena.txt. */
enum { SLABS = 4, COBBLES = 4, WEAR = 6, MOSSES = 4 };

/* From -1 to 1, and alike for tiles that are near, so that cobbles and moss come in patches. */
static double patch(double x, double y)
{
    return (sin(x * 0.47 + 2 * sin(y * 0.23)) + sin(y * 0.53 + 2 * sin(x * 0.19))) / 2;
}

static void draw_tile(const WorldView *view, Tile tile)
{
    uint32_t hash = tile_hash(tile), variant = hash >> 16, percent = hash % 100;
    Pixel at = tile_place(view, tile);
    bool cobbled = patch(tile.x, tile.y) > 0.1 + percent / 200.0;
    atlas_draw(view->atlas, scenery_sprite(view, SPRITE_FLOOR), at,
               (Pose){.frame = cobbled ? SLABS + variant % COBBLES : variant % SLABS});

    bool mossy = patch(tile.y + 40, tile.x - 17) > 0.45 + percent / 150.0;
    if (mossy || percent >= 93)
        atlas_draw(view->atlas, scenery_sprite(view, SPRITE_FLOOR_DETAIL), at,
                   (Pose){.frame = mossy ? WEAR + variant % MOSSES : variant % WEAR,
                          .mirrored = hash >> 31});
}

/* The light comes from the top left. */
static void draw_shadows(const WorldView *view, Tile tile)
{
    enum { DOWN = 10, ACROSS = 6 };
    Pixel corner = pixel_offset(tile_place(view, tile), -HALF_TILE, -HALF_TILE);
    bool above = cell_layer(map_cell(view->map, (Tile){tile.x, tile.y - 1}));
    bool beside = cell_layer(map_cell(view->map, (Tile){tile.x - 1, tile.y}));
    bool between = cell_layer(map_cell(view->map, (Tile){tile.x - 1, tile.y - 1}));
    if (between)
        canvas_fill(view->canvas, (Area){corner.x, corner.y, ACROSS, DOWN}, palette.shadow);
    if (above)
        canvas_fill(view->canvas, (Area){corner.x + ACROSS, corner.y, TILE - ACROSS, DOWN},
                    palette.shadow);
    if (beside)
        canvas_fill(view->canvas, (Area){corner.x, corner.y + DOWN, ACROSS, TILE - DOWN},
                    palette.shadow);
}

static void each_tile(const WorldView *view, void (*draw)(const WorldView *view, Tile tile))
{
    TileRange range = tiles_in_view(view, 0);
    for (int32_t y = range.first.y; y <= range.last.y; y++)
        for (int32_t x = range.first.x; x <= range.last.x; x++)
            if (cell_layer(map_cell(view->map, (Tile){x, y})) != LAYER_WALLS)
                draw(view, (Tile){x, y});
}

void draw_floor(const WorldView *view)
{
    each_tile(view, draw_tile);
    /* Only a generated arena is sure to have a clearing there. */
    if (!view->room->caption.title[0])
        atlas_draw(view->atlas, scenery_sprite(view, SPRITE_EMBLEM), tile_place(view, (Tile){0, 0}),
                   (Pose){0});
    each_tile(view, draw_shadows);
}
