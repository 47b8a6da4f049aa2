/* A shot with upgrades takes the shape of its strongest, and trails a mote of each. Its streak
 * keeps its shooter's colour. A later leg has no shooter, and looks like the upgrade that made it.
 */
#include "client/game/gfx/shapes.h"
#include "client/game/sprites/upgrade_look.h"
#include "client/game/world/draw.h"
#include "common/base/rng.h"
#include "common/campaign/details.h"

#include <math.h>

static double seconds_flown(const RenderEntity *shot)
{
    return shot->progress < 1 ? shot->ends_in * shot->progress / (1 - shot->progress) : 0;
}

/* It never reaches back past where the leg began. */
static Pixel place_before(const WorldView *view, const RenderEntity *shot, double seconds)
{
    double ago = fmin(seconds, seconds_flown(shot));
    return view_to_canvas(
        view, (Point){shot->at.x - shot->velocity.x * ago, shot->at.y - shot->velocity.y * ago});
}

static Colour colour_of_leg(const RenderEntity *shot, Upgrade upgrade)
{
    bool chills = upgrades_level(shot_detail(shot->detail).upgrades, UPGRADE_FROST) > 0;
    return colour_between(upgrade_colour(upgrade), upgrade_colour(UPGRADE_FROST), chills ? 0.5 : 0);
}

/* The whole jump is lit at once, because it lasts only a few frames. */
static void draw_lightning(const WorldView *view, const RenderEntity *shot)
{
    const double kink_gap = 18, kink = 9;
    Pixel from = place_before(view, shot, INFINITY), to = view_to_canvas(view, shot->goal);
    Rng rng = {shot->id + (view->canvas->steady ? 0 : frame_at(view->now, 20))};
    int kinks = (int)ceil(hypot(to.x - from.x, to.y - from.y) / kink_gap);
    double angle = atan2(to.y - from.y, to.x - from.x);
    Pixel last = from;
    for (int i = 1; i <= kinks; i++) {
        double share = (double)i / kinks;
        double stray = i == kinks ? 0 : (i % 2 ? kink : -kink) * (0.2 + rng_fraction(&rng));
        Pixel next = {from.x + (to.x - from.x) * share - stray * sin(angle),
                      from.y + (to.y - from.y) * share + stray * cos(angle)};
        shape_dotted_line(view->canvas, last, next,
                          (Dots){4, 3, colour_of_leg(shot, UPGRADE_CHAIN)});
        if (!view->canvas->steady)
            shape_dotted_line(view->canvas, last, next, (Dots){2, 2, palette.flash});
        last = next;
    }
}

static void draw_motes(const WorldView *view, const RenderEntity *shot, Upgrades upgrades)
{
    int mote = 0;
    for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++) {
        for (int32_t level = 0; level < upgrades_level(upgrades, upgrade); level++, mote++) {
            double angle = 14 * view_seconds(view) + 2.4 * mote;
            Pixel at = place_before(view, shot, 0.025 + 0.012 * mote);
            canvas_fill(view->canvas,
                        area_around(pixel_offset(at, 7 * cos(angle), 7 * sin(angle)), 4, 4),
                        upgrade_colour(upgrade));
        }
    }
}

static void draw_body(const WorldView *view, const RenderEntity *shot, Upgrade upgrade)
{
    Sprite sprite = upgrade_shot_sprite(upgrade);
    Pose pose = {.frame = frame_at(view->now, upgrade == UPGRADE_BOOMERANG ? 30 : 14),
                 .scale = scale_for(view->rules->bullet_radius, 0.1875)};
    if (upgrade == UPGRADE_PIERCE)
        pose.frame = (uint32_t)lround((atan2(shot->velocity.y, shot->velocity.x) / M_PI + 1) *
                                      atlas_frames(view->atlas, sprite));
    atlas_draw(view->atlas, sprite, view_to_canvas(view, shot->at), pose);
}

static void draw_leg(const WorldView *view, const RenderEntity *shot, Upgrade upgrade)
{
    shape_dotted_line(view->canvas, view_to_canvas(view, shot->at), place_before(view, shot, 0.07),
                      (Dots){4, 9, colour_faded(colour_of_leg(shot, upgrade), 0.55)});
    draw_body(view, shot, upgrade);
}

void draw_upgraded_shot(const WorldView *view, const RenderEntity *shot)
{
    ShotDetail detail = shot_detail(shot->detail);
    switch (detail.leg) {
    case LEG_FIRST:
        draw_motes(view, shot, detail.upgrades);
        draw_body(view, shot, upgrade_leading(detail.upgrades));
        break;
    case LEG_ARC:
        draw_lightning(view, shot);
        break;
    case LEG_SHARD:
        atlas_draw(view->atlas, SPRITE_SHARD, view_to_canvas(view, shot->at),
                   (Pose){.frame = frame_at(view->now, 20) + entity_index(shot->id),
                          .fade = 0.6 * shot->progress * shot->progress});
        break;
    case LEG_BOUNCE:
        draw_leg(view, shot, UPGRADE_RICOCHET);
        break;
    default:
        draw_leg(view, shot, UPGRADE_BOOMERANG);
        break;
    }
}
