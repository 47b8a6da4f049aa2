#include "client/game/hud/draw.h"
#include "client/game/meter.h"

enum { ICONS_X = HUD_MARGIN + 68, ROW_WIDTH = 260, METER_WIDTH = 120 };

typedef struct Supply {
    const char *label;
    int left, most;
    Icon full, empty;
    int pitch; /* from one icon to the next */
    Colour colour;
} Supply;

/* A host can allow more than anyone could count at a glance. */
static void draw_as_number(const Frame *frame, Icons *icons, Supply supply, double y)
{
    icons_draw(icons, supply.left ? supply.full : supply.empty, (Pixel){ICONS_X + 11, y}, 2);
    Area meter = {ICONS_X + 30, y - 6, METER_WIDTH, 12};
    draw_meter(frame->canvas, meter, supply.left, supply.most, supply.colour);
    TextStyle style = {.size = 20, .colour = palette.text, .pixel = true};
    font_print(frame->font, (Pixel){meter.x + meter.width + 10, y + 12}, style, "%d/%d",
               supply.left, supply.most);
}

static void draw_supply(const Frame *frame, Icons *icons, Supply supply, double y)
{
    TextStyle style = {.size = 13, .colour = supply.left ? palette.text : palette.notice};
    font_print(frame->font, (Pixel){HUD_MARGIN, y + 8}, style, "%s", supply.label);
    if (supply.most * supply.pitch > ROW_WIDTH) {
        draw_as_number(frame, icons, supply, y);
        return;
    }
    for (int i = 0; i < supply.most; i++)
        icons_draw(icons, i < supply.left ? supply.full : supply.empty,
                   (Pixel){ICONS_X + (i + 0.5) * supply.pitch - 1, y}, 2);
}

static void draw_score(const Frame *frame)
{
    const Member *self = lobby_member(frame->lobby, frame->lobby->own_number);
    Pixel at = {CANVAS_WIDTH - HUD_MARGIN, 46};
    TextStyle figure = {.size = 30, .colour = palette.notice, .align = ALIGN_RIGHT, .pixel = true};
    TextStyle label = {.size = 13, .colour = palette.text, .align = ALIGN_RIGHT};
    uint32_t score = self ? self->row.score : 0;
    double width = font_width(frame->font, figure, "%u", score);
    font_print(frame->font, at, figure, "%u", score);
    font_print(frame->font, pixel_offset(at, -width - 10, -9), label, "Score");
}

void draw_supplies(const Frame *frame, Icons *icons)
{
    const Rules *rules = &frame->lobby->rules;
    Supply health = {"Health",        frame->own.health, rules->player_health,
                     ICON_HEART_FULL, ICON_HEART_EMPTY,  26,
                     palette.health};
    Supply bullets = {"Bullets",        frame->own.bullets, rules->player_bullets,
                      ICON_BULLET_FULL, ICON_BULLET_EMPTY,  18,
                      palette.bullet};
    draw_supply(frame, icons, health, 28);
    draw_supply(frame, icons, bullets, 58);
    draw_score(frame);
}
