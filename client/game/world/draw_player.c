#include "client/game/world/draw.h"

enum { NAME_TAG_WIDTH = 180 };

static double body_radius(const Frame *frame)
{
    /* A disc as wide as the box would look smaller than what can be hit. */
    return fixed_to_pixels(frame->lobby->rules.player_size) * 0.6;
}

static void draw_downed(const Canvas *canvas, Pixel at, double radius, Colour colour)
{
    canvas_oval(canvas, area_around(at, 2.4 * radius, 1.2 * radius), colour_faded(colour, 0.45));
    canvas_fill(canvas, area_around(at, radius, 3), palette.outline);
}

static void draw_standing(const Canvas *canvas, const Sight *sight, Pixel at, double radius,
                          Colour colour)
{
    if (sight->safe)
        canvas_disc(canvas, at, radius + 7, colour_faded(palette.flash, 0.3));
    canvas_disc(canvas, at, radius + 2, sight->own ? palette.text : palette.outline);
    canvas_disc(canvas, at, radius, sight->away ? colour_faded(colour, 0.35) : colour);
    Pixel eyes = pixel_offset(at, CLAMP(sight->velocity.x, -3, 3), CLAMP(sight->velocity.y, -3, 3));
    canvas_fill(canvas, area_around(pixel_offset(eyes, -4, -2), 3, 6), palette.outline);
    canvas_fill(canvas, area_around(pixel_offset(eyes, 4, -2), 3, 6), palette.outline);
}

void draw_player(const Frame *frame, const Effects *effects, const Sight *sight)
{
    (void)effects;
    Pixel at = camera_to_canvas(frame->camera, sight->at);
    bool flashing = effects_is_flashing(effects, sight->id, frame->now);
    Colour colour = flashing ? palette.flash : palette_player(sight->player);
    if (sight->health > 0)
        draw_standing(frame->canvas, sight, at, body_radius(frame), colour);
    else
        draw_downed(frame->canvas, at, body_radius(frame), colour);
}

void draw_name_tag(const Frame *frame, const Effects *effects, const Sight *sight)
{
    (void)effects;
    Pixel at = camera_to_canvas(frame->camera, sight->at);
    double reach = body_radius(frame) + 3;
    int most = frame->lobby->rules.player_health;
    if (sight->health > 0 && sight->health < most)
        draw_meter(frame->canvas, area_around(pixel_offset(at, 0, reach + 3), 25, 3), sight->health,
                   most, palette.health);

    /* A player can be in a snapshot before the control channel has told their name. */
    const Member *member = lobby_member(frame->lobby, sight->player);
    if (!member)
        return;
    const char *state = sight->away ? " (away)" : sight->health == 0 ? " (down)" : "";
    TextStyle style = {.size = 11,
                       .colour = sight->own ? palette.text : palette_player(sight->player),
                       .align = ALIGN_CENTRE,
                       .max_width = NAME_TAG_WIDTH};
    font_print(frame->font, pixel_offset(at, 0, -reach), style, "%s%s", member->name, state);
}
