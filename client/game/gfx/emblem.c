#include "client/game/gfx/emblem.h"

#include "client/game/gfx/palette.h"
#include "common/rules/entity.h"

#include <math.h>
#include <string.h>

/* Each shape is square, and spaces separate its rows. */
static const char *const player_shapes[PLAYER_COLOUR_COUNT] = {
    "..###.. .#####. ####### ####### ####### .#####. ..###..", /* disc */
    "...#... ...#... ..###.. ..###.. .#####. .#####. #######", /* triangle */
    "##...## ###.### .#####. ..###.. .#####. ###.### ##...##", /* cross */
    ".#...#. ###.### ####### ####### .#####. ..###.. ...#...", /* heart */
    "####### ####### ##...## ##...## ##...## ####### #######", /* frame */
    "..####. .###... ###.... ###.... ###.... .###... ..####.", /* moon */
    "####### ####### ....... ....... ....... ####### #######", /* bars */
    "...#... ..#.#.. .#...#. #..#..# .#...#. ..#.#.. ...#...", /* diamond */
    "####### ####### ..###.. ..###.. ..###.. ..###.. ..###..", /* hammer */
    "###.### ###.### ###.### ....... ###.### ###.### ###.###", /* window */
    "....### ...#### ..####. .####.. ####... ###.... ##.....", /* slash */
    "#..#..# #..#..# ##.#.## ####### ####### ....... #######", /* crown */
};

static const char *shape_of_kind(int entity_kind)
{
    switch (entity_kind) {
    case ENTITY_PICKUP:
        return "..#.. ..#.. ##### ..#.. ..#..";
    case ENTITY_ENEMY + ENEMY_PATROLLER:
        return "##### ##### .###. .###. ..#..";
    case ENTITY_ENEMY + ENEMY_CHASER:
        return "#...# ##### ##### ##### #...#";
    case ENTITY_ENEMY + ENEMY_DODGER:
        return "..#.. .#.#. #...# .#.#. ..#..";
    default:
        return "#...# .#.#. ..#.. .#.#. #...#";
    }
}

static void draw_shape(const Canvas *canvas, Pixel centre, double dot, const char *shape,
                       Colour colour)
{
    size_t side = strcspn(shape, " ");
    Area whole = area_around(centre, (double)side * dot, (double)side * dot);
    for (size_t at = strcspn(shape, "#"); shape[at]; at += strcspn(shape + at, "#")) {
        size_t length = strspn(shape + at, "#"), column = at % (side + 1), row = at / (side + 1);
        canvas_fill(canvas,
                    (Area){whole.x + (double)column * dot, whole.y + (double)row * dot,
                           (double)length * dot, dot},
                    colour);
        at += length;
    }
}

void emblem_draw_player(const Canvas *canvas, Pixel centre, double side, uint32_t colour,
                        double opacity)
{
    canvas_fill(canvas, area_around(centre, side, side), colour_faded(palette.outline, opacity));
    draw_shape(canvas, centre, side / EMBLEM_DOTS,
               player_shapes[(colour - 1) % PLAYER_COLOUR_COUNT],
               colour_faded(palette_player(colour), opacity));
}

void emblem_draw_kind(const Canvas *canvas, Pixel centre, int entity_kind)
{
    draw_shape(canvas, centre, 1, shape_of_kind(entity_kind), palette_kind(entity_kind));
}

void emblem_draw_swatch(const Canvas *canvas, Area area, uint32_t colour)
{
    canvas_fill(canvas, area, palette_player(colour));
    double dot = fmax(floor(0.8 * fmin(area.width, area.height) / EMBLEM_DOTS), 1);
    emblem_draw_player(canvas, area_centre(area), dot * EMBLEM_DOTS, colour, 1);
}
