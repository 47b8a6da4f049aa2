/* Falling fire in the campaign. The floor ahead of each unbroken run of fires is red, so the gaps
 * between the runs show as clear lanes. */
#include "client/game/world/draw.h"
#include "common/campaign/hazard.h"

#include <math.h>

/* Beyond this many bands ahead the red is faint, so that of two curtains the nearer shows. */
enum { BANDS = 7, BAND = PIXELS_PER_UNIT };

/* The parts of one curtain are listed together, from the left. */
static bool is_next_part(const RenderEntity *fire, const RenderEntity *next)
{
    return next->kind == ENTITY_CURTAIN && next->detail == fire->detail &&
           next->at.y == fire->at.y && next->at.x > fire->at.x;
}

/* A front that is still above the view is shown at its top edge. */
static double front_of(const WorldView *view, const RenderEntity *fire)
{
    return fmax(view_to_canvas(view, fire->at).y, canvas_area(view->canvas).y);
}

static void draw_run(const WorldView *view, const RenderEntity *first, const RenderEntity *last)
{
    double reach = first->radius * PIXELS_PER_UNIT;
    double left = view_to_canvas(view, first->at).x - reach;
    double width = view_to_canvas(view, last->at).x + reach - left;
    double top = front_of(view, first), end = view_to_canvas(view, first->goal).y;
    /* During the warning it unrolls down the whole view, to show where to go. */
    int bands = (int)ceil(fmin(2 * first->windup, 1) * CANVAS_HEIGHT / BAND);
    double faintest = first->starts_in > 0 ? 0.35 : 0.18;
    for (int i = 0; i < bands && top + i * BAND < end; i++) {
        double strength = fmax(1 - (double)i / BANDS, faintest);
        Area band = {left, top + i * BAND, width, fmin(BAND, end - top - i * BAND)};
        canvas_fill(view->canvas, band, colour_faded(palette.patroller, 0.4 * strength));
        Colour edge = colour_faded(palette.patroller, 0.2 + strength);
        canvas_fill(view->canvas, (Area){left, band.y, ART_SCALE, band.height}, edge);
        canvas_fill(view->canvas, (Area){left + width - ART_SCALE, band.y, ART_SCALE, band.height},
                    edge);
    }
}

static void draw_gap(const WorldView *view, const RenderEntity *left, const RenderEntity *right)
{
    double x = (view_to_canvas(view, left->at).x + view_to_canvas(view, right->at).x) / 2;
    double top = front_of(view, left), end = view_to_canvas(view, left->goal).y;
    for (int i = 1; i < BANDS && top + i * BAND < end; i += 2)
        atlas_draw(view->atlas, SPRITE_CHEVRON, (Pixel){x, top + i * BAND},
                   (Pose){.wash = palette.health, .fade = 0.1 * i});
}

void draw_curtains_ground(const WorldView *view, RenderEntities entities)
{
    for (size_t i = 0; i < entities.count; i++) {
        const RenderEntity *first = &entities.items[i];
        if (first->kind != ENTITY_CURTAIN)
            continue;
        const RenderEntity *last = first;
        while (i + 1 < entities.count && is_next_part(last, last + 1) &&
               last[1].at.x - last->at.x < 1.5)
            last = &entities.items[++i];
        draw_run(view, first, last);
        if (i + 1 < entities.count && is_next_part(last, last + 1) &&
            hazard_is_wide_curtain(first->kind, first->detail))
            draw_gap(view, last, last + 1);
    }
}

void draw_curtain_fire(const WorldView *view, const RenderEntity *fire)
{
    Pixel at = view_to_canvas(view, fire->at);
    double scale = scale_for(view->rules->fire_radius, 0.375);
    uint32_t frame = frame_at(view->now, 12) + (uint32_t)lround(fabs(fire->at.x));
    if (hazard_detail(fire->detail).count == 1)
        draw_fire_mark(view, fire);
    if (at.y < canvas_area(view->canvas).y - BAND / 2.0)
        atlas_draw(view->atlas, SPRITE_CHEVRON, (Pixel){at.x, front_of(view, fire) + BAND / 2.0},
                   (Pose){.wash = palette.fire});
    else
        atlas_draw(view->atlas, SPRITE_FIRE, at,
                   (Pose){.frame = frame, .scale = scale * (0.4 + 0.6 * fire->windup)});
}
