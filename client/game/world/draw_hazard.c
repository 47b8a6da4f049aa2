/* Orbs and zones. Whatever is about to hurt is red, and grows or fills until it does. */
#include "client/game/gfx/shapes.h"
#include "client/game/world/draw.h"
#include "common/campaign/hazard.h"

#include <math.h>

/* A spiral's rings are all announced at once, so each shows its rays only when its turn nears. */
static void draw_ray(const WorldView *view, const RenderEntity *orb)
{
    const double shown_seconds = 0.5, start = 44, reach = 150;
    double grown = 1 - orb->starts_in / shown_seconds;
    if (grown <= 0)
        return;
    double angle = atan2(orb->goal.y - orb->at.y, orb->goal.x - orb->at.x);
    double end = start + reach * sqrt(grown);
    Pixel at = view_to_canvas(view, orb->at);
    shape_dotted_line(view->canvas, pixel_offset(at, start * cos(angle), start * sin(angle)),
                      pixel_offset(at, end * cos(angle), end * sin(angle)),
                      (Dots){grown > 0.5 ? 6 : 4, 14, palette.patroller});
}

void draw_orb(const WorldView *view, const RenderEntity *orb)
{
    if (orb->starts_in > 0) {
        draw_ray(view, orb);
        return;
    }
    for (int i = 3; i > 0; i--) {
        double ago = 0.03 * i, side = 14 - 3 * i;
        Point at = {orb->at.x - orb->velocity.x * ago, orb->at.y - orb->velocity.y * ago};
        canvas_fill(view->canvas, area_around(view_to_canvas(view, at), side, side),
                    colour_faded(palette.patroller, 0.8 - 0.2 * i));
    }
    atlas_draw(view->atlas, SPRITE_ORB, view_to_canvas(view, orb->at),
               (Pose){.frame = frame_at(view->now, 6)});
}

void draw_zone_ground(const WorldView *view, const RenderEntity *zone)
{
    Pixel at = view_to_canvas(view, zone->at);
    double radius = zone->radius * PIXELS_PER_UNIT, filled = radius * zone->windup;
    bool flashes = zone->starts_in == 0 && !view->canvas->steady;
    shape_ring(view->canvas, at, filled, radius, colour_faded(palette.patroller, 0.16));
    shape_ring(view->canvas, at, 0, filled,
               flashes ? colour_faded(palette.fire, 0.7) : colour_faded(palette.patroller, 0.4));
}

/* The rim is drawn over the players' effects, so that they cannot hide where it ends. */
void draw_zone(const WorldView *view, const RenderEntity *zone)
{
    const double fall_seconds = 0.35, fall_pixels = 300;
    Pixel at = view_to_canvas(view, zone->at);
    double radius = zone->radius * PIXELS_PER_UNIT;
    shape_ring(view->canvas, at, radius - 4, radius,
               colour_between(palette.patroller, colour_of_code('P', 0), zone->windup));
    if (zone->radius < METEOR_LEAST_RADIUS || zone->radius > METEOR_MOST_RADIUS ||
        zone->starts_in == 0 || zone->starts_in > fall_seconds)
        return;
    double height = fall_pixels * zone->starts_in / fall_seconds;
    Pixel rock = pixel_offset(at, height / 4, -height);
    shape_dotted_line(view->canvas, rock, pixel_offset(rock, 14, -56),
                      (Dots){6, 12, colour_faded(palette.fire, 0.7)});
    atlas_draw(view->atlas, SPRITE_METEOR, rock, (Pose){.frame = frame_at(view->now, 14)});
}
