#include "client/game/hud/legend.h"

#include "client/game/hud/style.h"

#include <math.h>

enum { ROW_GAP = 10, FOOT_HEIGHT = 12, HEAD_HEIGHT = 48, TEXT_X = 62, NO_KIND = -1 };
enum { NAME_TEXT = 14, ABOUT_TEXT = 12 };

static const Micros card_time = 5 * SECOND;

/* An enemy that is missing here is simply not explained. */
static const struct LegendRow {
    const char *name, *about;
    int kind;
    Sprite sprite; /* if it is no entity */
} rows[] = {
    {"Patroller", "Flies over walls.\nHurts if it touches you.",
     .kind = ENTITY_ENEMY + ENEMY_PATROLLER},
    {"Chaser", "Hunts you on foot,\nbut you are faster.", .kind = ENTITY_ENEMY + ENEMY_CHASER},
    {"Dodger", "Runs from your shots,\nand calls down fire.", .kind = ENTITY_ENEMY + ENEMY_DODGER},
    {"Falling fire", "Falls straight to its mark.\nStep aside.", .kind = ENTITY_FIRE},
    {"Health", "Walk over it to heal.\nCrates and enemies drop it.", .kind = ENTITY_PICKUP},
    {"Crate", "Shoot it, or walk into it,\nto break it.", NO_KIND, SPRITE_CRATE},
    {"Bullets", "Each comes back to you\nas soon as it lands.", NO_KIND, SPRITE_BULLET_FULL},
};

static double row_height(Font *font)
{
    return ceil(font_height(font, (TextStyle){.size = NAME_TEXT}, " ") +
                2 * font_height(font, (TextStyle){.size = ABOUT_TEXT}, " ")) +
           ROW_GAP;
}

static void draw_row(const FrameView *frame, const Atlas *atlas, const struct LegendRow *row,
                     Pixel corner, double width)
{
    double height = row_height(frame->font), name_y = 0.4 * height;
    atlas_draw(atlas, row->kind == NO_KIND ? row->sprite : sprite_of_kind(row->kind),
               pixel_offset(corner, 32, height / 2), (Pose){0});
    TextStyle name = {.size = NAME_TEXT, .colour = palette.text};
    TextStyle about = {ABOUT_TEXT, palette.faint_text, .max_width = (int)width - TEXT_X - 4};
    TextStyle worth = {.size = ABOUT_TEXT, .colour = palette.notice, .align = ALIGN_RIGHT};
    font_print(frame->font, pixel_offset(corner, TEXT_X, name_y), name, "%s", row->name);
    font_print(frame->font, pixel_offset(corner, TEXT_X, 0.91 * height), about, "%s", row->about);
    if (entity_is_enemy(row->kind))
        font_print(frame->font, pixel_offset(corner, width - 14, name_y), worth, "%d points",
                   frame->room->rules.kinds[row->kind - ENTITY_ENEMY].score);
}

/* The server also sends what is a little way off the screen. */
static bool is_on_screen(const FrameView *frame, int kind)
{
    for (size_t i = 0; i < frame->entities.count; i++) {
        const RenderEntity *entity = &frame->entities.items[i];
        if (entity->kind == kind &&
            area_contains(canvas_area(frame->canvas), frame_view_place(frame, entity->at)))
            return true;
    }
    return false;
}

void legend_introduce(Legend *legend, const FrameView *frame, const Atlas *atlas)
{
    for (size_t row = 0; row < COUNT_OF(rows) && frame->now >= legend->ends; row++) {
        uint32_t bit = UINT32_C(1) << row;
        if (!(legend->introduced & bit) && is_on_screen(frame, rows[row].kind))
            *legend = (Legend){legend->introduced | bit, row, frame->now + card_time};
    }
    if (frame->now >= legend->ends)
        return;
    /* It slides in from the edge, and out again. */
    Micros left = legend->ends - frame->now, from_an_end = MIN(left, card_time - left);
    double hidden = MAX(1 - (double)from_an_end / (200 * MILLISECOND), 0);
    Area card = frame->layout.card;
    card.height = fmax(card.height, row_height(frame->font) + 6);
    card.x -= hidden * (card.x + card.width);
    draw_panel(frame->canvas, card, 0.9);
    draw_row(frame, atlas, &rows[legend->row], (Pixel){card.x, card.y + 3}, card.width);
}

void legend_draw_all(const FrameView *frame, const Atlas *atlas, Area area)
{
    double height = row_height(frame->font);
    double fitting = (area.height - HEAD_HEIGHT - FOOT_HEIGHT) / height;
    if (fitting < 1)
        return;
    size_t count = MIN(COUNT_OF(rows), (size_t)fitting);
    area.height = HEAD_HEIGHT + (double)count * height + FOOT_HEIGHT;
    draw_panel(frame->canvas, area, 1);
    Pixel corner = {area.x, area.y};
    TextStyle title = {.size = 20, .colour = palette.text, .pixel = true};
    font_print(frame->font, pixel_offset(corner, 18, 40), title, "IN THE ARENA");
    for (size_t row = 0; row < count; row++)
        draw_row(frame, atlas, &rows[row],
                 pixel_offset(corner, 0, HEAD_HEIGHT + (double)row * height), area.width);
}
