#include "client/game/gfx/meter.h"
#include "client/game/hud/draw.h"

#include <math.h>

enum { PADDING = 12, LABEL_WIDTH = 64 };

typedef struct Supply {
    const char *label;
    int left, most;
    Sprite full, empty;
    int pitch; /* from one icon to the next */
    Colour colour;
} Supply;

/* A server's rules can allow more icons than anyone could count, and then a number is drawn. */
static bool is_countable(Supply supply, double width)
{
    return supply.most * supply.pitch <= width;
}

static void draw_as_number(const FrameView *frame, const Atlas *atlas, Supply supply, Pixel at)
{
    bool compact = frame->layout.compact;
    atlas_draw(atlas, supply.left ? supply.full : supply.empty, pixel_offset(at, 11, 0), (Pose){0});
    Area meter = {at.x + 30, at.y - 6, compact ? 32 : 120, 12};
    draw_meter(frame->canvas, meter, supply.left, supply.most, supply.colour);
    TextStyle style = {.size = 20, .colour = palette.text, .pixel = true};
    at = (Pixel){meter.x + meter.width + 10, at.y + 12};
    if (compact)
        font_print(frame->font, at, style, "%d", supply.left);
    else
        font_print(frame->font, at, style, "%d/%d", supply.left, supply.most);
}

/* `at` is where the icons start, and they may take `width`. */
static void draw_supply(const FrameView *frame, const Atlas *atlas, Supply supply, Pixel at,
                        double width)
{
    TextStyle style = {.size = 13,
                       .colour = supply.left ? palette.text : palette.notice,
                       .max_width = LABEL_WIDTH - 2};
    if (!frame->layout.compact)
        font_print(frame->font, pixel_offset(at, -LABEL_WIDTH, 8), style, "%s", supply.label);
    if (!is_countable(supply, width)) {
        draw_as_number(frame, atlas, supply, at);
        return;
    }
    for (int i = 0; i < supply.most; i++)
        atlas_draw(atlas, i < supply.left ? supply.full : supply.empty,
                   pixel_offset(at, (i + 0.5) * supply.pitch - 1, 0), (Pose){0});
}

static void draw_full_score(const FrameView *frame, uint32_t score)
{
    Area area = frame->layout.score;
    double right = area.x + area.width;
    Pixel at = {right - PADDING + 2, area.y + 41};
    TextStyle figure = {.size = 30, .colour = palette.notice, .align = ALIGN_RIGHT, .pixel = true};
    TextStyle label = {.size = 13, .colour = palette.text, .align = ALIGN_RIGHT};
    double width = font_width(frame->font, figure, "%u", score);
    double whole = width + font_width(frame->font, label, "Score") + 2 * PADDING + 8;
    draw_backing(frame->canvas, (Area){right - whole, area.y, whole, area.height});
    font_print(frame->font, at, figure, "%u", score);
    font_print(frame->font, pixel_offset(at, -width - 10, -10), label, "Score");
}

static void draw_compact_score(const FrameView *frame, uint32_t score)
{
    enum { LEAST_WIDTH = 64 };
    Area area = frame->layout.score;
    TextStyle figure = {.size = 20, .colour = palette.notice, .align = ALIGN_CENTRE, .pixel = true};
    TextStyle label = {.size = 12, .colour = palette.text, .align = ALIGN_CENTRE};
    double width = fmax(font_width(frame->font, figure, "%u", score) + PADDING, LEAST_WIDTH);
    if (width > area.width)
        figure = (TextStyle){.size = 13, .colour = palette.notice, .align = ALIGN_CENTRE};
    width = fmin(width, area.width);
    area = (Area){area.x + area.width - width, area.y, width, area.height};
    draw_backing(frame->canvas, area);
    font_print(frame->font, pixel_offset(area_centre(area), 0, 3), figure, "%u", score);
    font_print(frame->font, pixel_offset(area_centre(area), 0, 22), label, "Score");
}

void draw_supplies(const FrameView *frame, const Atlas *atlas)
{
    const Rules *rules = &frame->room->rules;
    Supply health = {"Health",          frame->own.health,  rules->player_health,
                     SPRITE_HEART_FULL, SPRITE_HEART_EMPTY, 26,
                     palette.health};
    Supply second = {"Bullets",          frame->own.bullets,  rules->player_bullets,
                     SPRITE_BULLET_FULL, SPRITE_BULLET_EMPTY, 18,
                     palette.bullet};
    /* The campaign shows the bullets in the cylinder. */
    int lives = (int)MIN(frame->room->campaign.status.lives, 999);
    if (frame->room->campaign.exists)
        second = (Supply){
            "Lives", lives, MAX(lives, 1), SPRITE_LIFE_ICON, SPRITE_NO_LIFE_ICON, 26, palette.text};
    bool compact = frame->layout.compact;
    Area area = frame->layout.supplies;
    double indent = compact ? PADDING / 2.0 + 1 : PADDING + LABEL_WIDTH;
    double margin = compact ? PADDING - indent : PADDING / 2.0;
    double width = area.width - indent - margin;
    double used = fmin(MAX(health.most * health.pitch, second.most * second.pitch), width);
    draw_backing(frame->canvas, (Area){area.x, area.y, indent + used + margin, area.height});
    Pixel at = {area.x + indent, area.y + (compact ? 15 : 20)};
    draw_supply(frame, atlas, health, at, width);
    draw_supply(frame, atlas, second, pixel_offset(at, 0, compact ? 24 : 29), width);
}

void draw_score(const FrameView *frame)
{
    const Member *self = room_state_member(frame->room, frame->room->own_number);
    (frame->layout.compact ? draw_compact_score : draw_full_score)(frame,
                                                                   self ? self->row.score : 0);
}
