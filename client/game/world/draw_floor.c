/* The camera is fixed on the player, so only the floor's pattern shows that they move. */
#include "client/game/world/tiles.h"

/* As the frames are ordered in assets/arena.txt. */
enum { SLABS = 4, COBBLES = 4, WEAR = 6, MOSSES = 4 };

/* From -1 to 1, and alike for tiles that are near, so that cobbles and moss come in patches. */
static double patch(double x, double y)
{
    return (sin(x * 0.47 + 2 * sin(y * 0.23)) + sin(y * 0.53 + 2 * sin(x * 0.19))) / 2;
}

static void draw_tile(const Stage *stage, Tile tile)
{
    uint32_t luck = tile_luck(tile), variant = luck >> 16, percent = luck % 100;
    Pixel at = tile_place(stage, tile);
    bool cobbled = patch(tile.x, tile.y) > 0.1 + percent / 200.0;
    atlas_draw(stage->atlas, SPRITE_FLOOR, at,
               (Pose){.frame = cobbled ? SLABS + variant % COBBLES : variant % SLABS});

    bool mossy = patch(tile.y + 40, tile.x - 17) > 0.45 + percent / 150.0;
    if (mossy || percent >= 93)
        atlas_draw(stage->atlas, SPRITE_FLOOR_DETAIL, at,
                   (Pose){.frame = mossy ? WEAR + variant % MOSSES : variant % WEAR,
                          .mirrored = luck >> 31});
}

/* The light comes from the top left. */
static void draw_shadows(const Stage *stage, Tile tile)
{
    enum { DOWN = 10, ACROSS = 6 };
    Pixel corner = pixel_offset(tile_place(stage, tile), -HALF_TILE, -HALF_TILE);
    bool above = cell_layer(map_cell(stage->map, (Tile){tile.x, tile.y - 1}));
    bool beside = cell_layer(map_cell(stage->map, (Tile){tile.x - 1, tile.y}));
    bool between = cell_layer(map_cell(stage->map, (Tile){tile.x - 1, tile.y - 1}));
    if (between)
        canvas_fill(stage->canvas, (Area){corner.x, corner.y, ACROSS, DOWN}, palette.shadow);
    if (above)
        canvas_fill(stage->canvas, (Area){corner.x + ACROSS, corner.y, TILE - ACROSS, DOWN},
                    palette.shadow);
    if (beside)
        canvas_fill(stage->canvas, (Area){corner.x, corner.y + DOWN, ACROSS, TILE - DOWN},
                    palette.shadow);
}

static void each_tile(const Stage *stage, void (*draw)(const Stage *stage, Tile tile))
{
    TileRange range = tiles_in_view(stage, 0);
    for (int32_t y = range.first.y; y <= range.last.y; y++)
        for (int32_t x = range.first.x; x <= range.last.x; x++)
            if (cell_layer(map_cell(stage->map, (Tile){x, y})) != LAYER_WALLS)
                draw(stage, (Tile){x, y});
}

void draw_floor(const Stage *stage)
{
    each_tile(stage, draw_tile);
    atlas_draw(stage->atlas, SPRITE_EMBLEM, tile_place(stage, (Tile){0, 0}), (Pose){0});
    each_tile(stage, draw_shadows);
}
