#include "client/game/world/draw.h"

#include <math.h>

static const double tail_seconds = 0.05;

static double radius_of(const Frame *frame, const Sight *sight)
{
    const Rules *rules = &frame->lobby->rules;
    return fixed_to_pixels(sight->kind == ENTITY_FIRE ? rules->fire_radius : rules->bullet_radius);
}

/* The marked tile fills as the fire nears it. */
static void draw_fire_marker(const Frame *frame, const Sight *sight)
{
    Pixel mark = camera_to_canvas(frame->camera, sight->goal);
    double filled = PIXELS_PER_UNIT * sight->progress;
    canvas_fill(frame->canvas, area_around(mark, filled, filled), colour_faded(palette.fire, 0.45));
    canvas_frame(frame->canvas, area_around(mark, PIXELS_PER_UNIT, PIXELS_PER_UNIT), 2,
                 palette.fire);
}

static void draw_lob_shadow(const Frame *frame, const Sight *sight)
{
    Pixel at = camera_to_canvas(frame->camera, (Point){sight->at.x, sight->at.y + sight->height});
    double radius = radius_of(frame, sight);
    canvas_oval(frame->canvas, area_around(at, 2.6 * radius, 1.4 * radius), palette.shadow);
}

void draw_projectile_ground(const Frame *frame, const Effects *effects, const Sight *sight)
{
    (void)effects;
    if (sight->kind == ENTITY_FIRE)
        draw_fire_marker(frame, sight);
    else if (sight->kind == ENTITY_LOB)
        draw_lob_shadow(frame, sight);
}

static void draw_tail(const Frame *frame, const Sight *sight, Pixel at, Colour colour)
{
    double speed = hypot(sight->velocity.x, sight->velocity.y);
    if (speed <= 0)
        return;
    double radius = radius_of(frame, sight);
    double length = fmax(speed * tail_seconds * PIXELS_PER_UNIT, 2.5 * radius);
    double x = sight->velocity.x / speed, y = sight->velocity.y / speed;
    canvas_triangle(frame->canvas, pixel_offset(at, -y * radius, x * radius),
                    pixel_offset(at, y * radius, -x * radius),
                    pixel_offset(at, -x * length, -y * length), colour_faded(colour, 0.55));
}

void draw_projectile(const Frame *frame, const Effects *effects, const Sight *sight)
{
    (void)effects;
    Pixel at = camera_to_canvas(frame->camera, sight->at);
    double radius = radius_of(frame, sight);
    Colour colour = sight->kind == ENTITY_FIRE ? palette.fire : palette_player(sight->player);
    Colour core = sight->kind == ENTITY_LOB ? palette.outline : palette.flame;
    if (sight->kind != ENTITY_LOB)
        draw_tail(frame, sight, at, colour);
    canvas_disc(frame->canvas, at, radius, colour);
    canvas_disc(frame->canvas, at, radius / 2, core);
}
