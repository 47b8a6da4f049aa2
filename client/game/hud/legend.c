#include "client/game/hud/legend.h"

#include "client/game/view/hud_style.h"

#include <math.h>

enum { ROW_GAP = 10, FOOT_HEIGHT = 12, HEAD_HEIGHT = 48, TEXT_X = 62, NO_KIND = -1 };
enum { NAME_TEXT = 14, ABOUT_TEXT = 12 };

static const Micros card_time = 5 * SECOND;

enum { IN_SURVIVAL = 1, IN_CAMPAIGN = 2, IN_BOTH = IN_SURVIVAL | IN_CAMPAIGN };

/* An enemy that is missing here is simply not explained. A small screen shows only the first rows.
 */
static const struct LegendRow {
    int games;
    const char *name, *about;
    int kind;
    Sprite sprite; /* if the kind has none of its own */
} rows[] = {
    {IN_CAMPAIGN, "Bullets", "They fire in turn, each\nwith its own upgrades.", NO_KIND,
     SPRITE_BULLET_FULL},
    {IN_CAMPAIGN, "Marker", NULL, ENTITY_MARKER, SPRITE_MARKER_ICON},
    {IN_BOTH, "Patroller", "Flies over walls.\nHurts if it touches you.",
     .kind = ENTITY_ENEMY + ENEMY_PATROLLER},
    {IN_BOTH, "Chaser", "Hunts you on foot,\nbut you are faster.",
     .kind = ENTITY_ENEMY + ENEMY_CHASER},
    {IN_BOTH, "Dodger", "Runs from your shots,\nand calls down fire.",
     .kind = ENTITY_ENEMY + ENEMY_DODGER},
    {IN_CAMPAIGN, "Splitter", "Slow and tough. It breaks\ninto mites when it dies.",
     .kind = ENTITY_ENEMY + ENEMY_SPLITTER},
    {IN_CAMPAIGN, "Mite", "Small and weak, and\nflies straight at you.",
     .kind = ENTITY_ENEMY + ENEMY_MITE},
    {IN_CAMPAIGN, "Shielder", "Lob over its shield,\nor shoot it from behind.",
     .kind = ENTITY_ENEMY + ENEMY_SHIELDER},
    {IN_BOTH, "Falling fire", "Falls straight to its mark.\nStep aside.", .kind = ENTITY_FIRE},
    {IN_BOTH, "Health", "Walk over it to heal.\nCrates and enemies drop it.",
     .kind = ENTITY_PICKUP},
    {IN_BOTH, "Crate", "Shoot it, or walk into it,\nto break it.", NO_KIND, SPRITE_CRATE},
    {IN_SURVIVAL, "Bullets", "Each comes back to you\nas soon as it lands.", NO_KIND,
     SPRITE_BULLET_FULL},
};

static double row_height(Font *font)
{
    return ceil(font_height(font, (TextStyle){.size = NAME_TEXT}, " ") +
                2 * font_height(font, (TextStyle){.size = ABOUT_TEXT}, " ")) +
           ROW_GAP;
}

static void print_marker_help(const FrameView *frame, Pixel at, TextStyle style)
{
    Prompt prompt = frame_view_prompt(frame, INPUT_MARKER);
    if (frame->device == DEVICE_TOUCH)
        font_print(frame->font, at, style, "Shows your friends a spot.\nTap or drag the pin.");
    else if (prompt.text[0])
        font_print(frame->font, at, style, "Shows your friends a spot.\nPress %s to drop one.",
                   prompt.text);
    else
        font_print(frame->font, at, style, "Shows your friends a spot.\nBind it in the settings.");
}

static void draw_row(const FrameView *frame, const Atlas *atlas, const struct LegendRow *row,
                     Pixel corner, double width)
{
    double height = row_height(frame->font), name_y = 0.4 * height;
    atlas_draw(atlas, row->sprite ? row->sprite : sprite_of_kind(row->kind),
               pixel_offset(corner, 32, height / 2),
               (Pose){.player = room_state_colour(frame->room, frame->room->own_number)});
    TextStyle name = {.size = NAME_TEXT, .colour = palette.text};
    TextStyle about = {ABOUT_TEXT, palette.faint_text, .max_width = (int)width - TEXT_X - 4};
    TextStyle worth = {.size = ABOUT_TEXT, .colour = palette.notice, .align = ALIGN_RIGHT};
    font_print(frame->font, pixel_offset(corner, TEXT_X, name_y), name, "%s", row->name);
    Pixel about_at = pixel_offset(corner, TEXT_X, 0.91 * height);
    if (row->kind == ENTITY_MARKER)
        print_marker_help(frame, about_at, about);
    else
        font_print(frame->font, about_at, about, "%s", row->about);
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
    int game = frame->room->campaign.exists ? IN_CAMPAIGN : IN_SURVIVAL;
    const struct LegendRow *shown[COUNT_OF(rows)];
    size_t count = 0;
    for (size_t row = 0; row < COUNT_OF(rows) && count < (size_t)fitting; row++)
        if (rows[row].games & game)
            shown[count++] = &rows[row];
    area.height = HEAD_HEIGHT + (double)count * height + FOOT_HEIGHT;
    draw_panel(frame->canvas, area, 1);
    Pixel corner = {area.x, area.y};
    TextStyle title = {.size = 20, .colour = palette.text, .pixel = true};
    font_print(frame->font, pixel_offset(corner, 18, 40), title, "IN THE ARENA");
    for (size_t row = 0; row < count; row++)
        draw_row(frame, atlas, shown[row],
                 pixel_offset(corner, 0, HEAD_HEIGHT + (double)row * height), area.width);
}
