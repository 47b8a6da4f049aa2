#include "client/game/gfx/meter.h"
#include "client/game/hud/draw.h"

enum {
    TOP = 10,
    PADDING = 12,
    ICONS_X = HUD_MARGIN + PADDING + 64,
    ROW_WIDTH = 260,
    METER_WIDTH = 120,
};

typedef struct Supply {
    const char *label;
    int left, most;
    Sprite full, empty;
    int pitch; /* from one icon to the next */
    Colour colour;
} Supply;

/* A server's rules can allow more icons than anyone could count, and then a number is drawn. */
static bool is_countable(Supply supply)
{
    return supply.most * supply.pitch <= ROW_WIDTH;
}

static int width_of(Supply supply)
{
    return is_countable(supply) ? supply.most * supply.pitch : ROW_WIDTH;
}

static void draw_as_number(const FrameView *frame, const Atlas *atlas, Supply supply, double y)
{
    atlas_draw(atlas, supply.left ? supply.full : supply.empty, (Pixel){ICONS_X + 11, y},
               (Pose){0});
    Area meter = {ICONS_X + 30, y - 6, METER_WIDTH, 12};
    draw_meter(frame->canvas, meter, supply.left, supply.most, supply.colour);
    TextStyle style = {.size = 20, .colour = palette.text, .pixel = true};
    font_print(frame->font, (Pixel){meter.x + meter.width + 10, y + 12}, style, "%d/%d",
               supply.left, supply.most);
}

static void draw_supply(const FrameView *frame, const Atlas *atlas, Supply supply, double y)
{
    TextStyle style = {.size = 13, .colour = supply.left ? palette.text : palette.notice};
    font_print(frame->font, (Pixel){HUD_MARGIN + PADDING, y + 8}, style, "%s", supply.label);
    if (!is_countable(supply)) {
        draw_as_number(frame, atlas, supply, y);
        return;
    }
    for (int i = 0; i < supply.most; i++)
        atlas_draw(atlas, i < supply.left ? supply.full : supply.empty,
                   (Pixel){ICONS_X + (i + 0.5) * supply.pitch - 1, y}, (Pose){0});
}

static void draw_score(const FrameView *frame)
{
    const Member *self = room_state_member(frame->room, frame->room->own_number);
    Pixel at = {CANVAS_WIDTH - HUD_MARGIN - PADDING + 2, TOP + 41};
    TextStyle figure = {.size = 30, .colour = palette.notice, .align = ALIGN_RIGHT, .pixel = true};
    TextStyle label = {.size = 13, .colour = palette.text, .align = ALIGN_RIGHT};
    uint32_t score = self ? self->row.score : 0;
    double width = font_width(frame->font, figure, "%u", score);
    double whole = width + font_width(frame->font, label, "Score") + 2 * PADDING + 8;
    draw_backing(frame->canvas, (Area){CANVAS_WIDTH - HUD_MARGIN - whole, TOP, whole, 46});
    font_print(frame->font, at, figure, "%u", score);
    font_print(frame->font, pixel_offset(at, -width - 10, -10), label, "Score");
}

void draw_supplies(const FrameView *frame, const Atlas *atlas)
{
    const Rules *rules = &frame->room->rules;
    Supply health = {"Health",          frame->own.health,  rules->player_health,
                     SPRITE_HEART_FULL, SPRITE_HEART_EMPTY, 26,
                     palette.health};
    Supply bullets = {"Bullets",          frame->own.bullets,  rules->player_bullets,
                      SPRITE_BULLET_FULL, SPRITE_BULLET_EMPTY, 18,
                      palette.bullet};
    int right = ICONS_X + MAX(width_of(health), width_of(bullets)) + PADDING / 2;
    draw_backing(frame->canvas, (Area){HUD_MARGIN, TOP, right - HUD_MARGIN, 70});
    draw_supply(frame, atlas, health, TOP + 20);
    draw_supply(frame, atlas, bullets, TOP + 49);
    draw_score(frame);
}
