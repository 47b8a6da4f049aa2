/* The arena stands on a rock in a sea of cooling lava. An act has water, sand or stars in its
 * place. */
#include "client/game/world/tiles.h"

/* The lava slides by more slowly than the floor, which puts it far below. */
static const double parallax = 0.6;

/* With its rim of wall. */
static Area arena_area(const WorldView *view)
{
    Pixel corner = tile_place(view, view->map->min);
    return (Area){corner.x - 1.5 * TILE, corner.y - 1.5 * TILE, (view->map->width + 2) * TILE,
                  (view->map->height + 2) * TILE};
}

static bool hides(Area cover, Area area)
{
    return cover.x <= fmax(area.x, 0) && cover.y <= fmax(area.y, 0) &&
           cover.x + cover.width >= fmin(area.x + area.width, CANVAS_WIDTH) &&
           cover.y + cover.height >= fmin(area.y + area.height, CANVAS_HEIGHT);
}

static void draw_lava(const WorldView *view, Area arena)
{
    int side = atlas_size(view->atlas, scenery_sprite(view, SPRITE_LAVA)).width;
    int left = (int)lround(-view->camera.centre.x * TILE * parallax) % side - side;
    int top = (int)lround(-view->camera.centre.y * TILE * parallax) % side - side;
    for (int y = top; y < CANVAS_HEIGHT; y += side)
        for (int x = left; x < CANVAS_WIDTH; x += side)
            if (!hides(arena, (Area){x, y, side, side}))
                atlas_draw(view->atlas, scenery_sprite(view, SPRITE_LAVA),
                           (Pixel){x + side / 2.0, y + side / 2.0},
                           (Pose){.frame = frame_at(view->now, 1)});
}

static void draw_embers(const WorldView *view)
{
    enum { EMBERS = 60 };
    double seconds = (double)view->now / SECOND;
    for (int i = 0; i < EMBERS; i++) {
        uint32_t hash = tile_hash((Tile){i, 0});
        double x = hash % CANVAS_WIDTH + 8 * sin(seconds + i) - view->camera.centre.x * TILE;
        double y = hash % CANVAS_HEIGHT - seconds * (14 + i % 20) - view->camera.centre.y * TILE;
        Area ember = {x - floor(x / CANVAS_WIDTH) * CANVAS_WIDTH,
                      y - floor(y / CANVAS_HEIGHT) * CANVAS_HEIGHT, ART_SCALE, ART_SCALE};
        canvas_fill(view->canvas, ember, scenery_mote_colour(view->scenery, i % 3 == 0));
    }
}

static void draw_rock(const WorldView *view, Area arena)
{
    enum { SHADOW = 12 };
    Area shadow = {arena.x - SHADOW, arena.y - SHADOW, arena.width + 2 * SHADOW,
                   arena.height + 2 * SHADOW};
    canvas_frame(view->canvas, shadow, SHADOW, palette.shadow);
    TileRange range = tiles_in_view(view, 1);
    for (int32_t x = range.first.x; x <= range.last.x; x++) {
        Tile under = {x, view->map->max.y + 2};
        atlas_draw(view->atlas, scenery_sprite(view, SPRITE_CLIFF),
                   pixel_offset(tile_place(view, under), 0, HALF_TILE),
                   (Pose){.frame = tile_hash(under)});
    }
}

void draw_outside(const WorldView *view)
{
    Area arena = arena_area(view);
    if (hides(arena, CANVAS_AREA))
        return;
    draw_lava(view, arena);
    draw_embers(view);
    draw_rock(view, arena);
}
