/* A boss fight that runs over its time. Cracks spread through the floor during the warning. They
 * then glow ever brighter until the next burn, when flames leap from them. */
#include "client/game/world/tiles.h"

enum { CRACKED_PERCENT = 30 };

static const double flame_seconds = 0.7;

static void draw_tile(const WorldView *view, Tile tile, FloorHeat heat)
{
    uint32_t hash = tile_hash(tile);
    double opened = (heat.spread * CRACKED_PERCENT - (hash >> 8) % 100) / 4;
    if (opened <= 0)
        return;
    Pixel at = tile_place(view, tile);
    atlas_draw(view->atlas, SPRITE_HOT_CRACK, at,
               (Pose){.frame = hash >> 20,
                      .mirrored = hash >> 31,
                      .fade = 1 - fmin(opened, 1) * (0.5 + 0.5 * heat.glow)});
    double flame = 1 - heat.seconds_since_burn / flame_seconds;
    if (flame > 0)
        atlas_draw(view->atlas, SPRITE_FIRE, pixel_offset(at, 0, -10 * flame),
                   (Pose){.frame = frame_at(view->now, 12) + (hash >> 20),
                          .scale = ART_SCALE * (0.3 + 0.4 * flame),
                          .fade = 1 - 0.8 * sqrt(flame)});
}

void draw_burning_floor(const WorldView *view, FloorHeat heat)
{
    if (heat.spread == 0)
        return;
    TileRange range = tiles_in_view(view, 0);
    Pixel first = tile_place(view, range.first), last = tile_place(view, range.last);
    Area floor = {first.x - HALF_TILE, first.y - HALF_TILE, last.x - first.x + TILE,
                  last.y - first.y + TILE};
    double glow = view->canvas->steady ? heat.spread / 2 : heat.glow;
    canvas_fill(view->canvas, floor, colour_faded(colour_of_code('o', 0), 0.22 * glow));
    for (int32_t y = range.first.y; y <= range.last.y; y++)
        for (int32_t x = range.first.x; x <= range.last.x; x++)
            if (!cell_layer(map_cell(view->map, (Tile){x, y})))
                draw_tile(view, (Tile){x, y}, heat);
}
