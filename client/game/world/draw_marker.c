/* What calls a team-mate to a place: a marker, or a downed player who waits to be revived. */
#include "client/game/gfx/emblem.h"
#include "client/game/gfx/shapes.h"
#include "client/game/world/draw.h"
#include "common/campaign/details.h"

#include <math.h>

void draw_marker(const WorldView *view, const RenderEntity *marker)
{
    const double fade_seconds = 0.5;
    uint32_t player = room_state_colour(view->room, marker->player);
    double opacity = fmin(marker->ends_in / fade_seconds, 1), seconds = view_seconds(view);
    Colour colour = colour_faded(palette_player(player), opacity);
    Pixel at = view_to_canvas(view, marker->at);
    shape_ring(view->canvas, at, 10, 14, colour);
    shape_dotted_circle(view->canvas, at, 24, 2 * fmod(seconds, 1), (Dots){4, 12, colour});
    Pixel pin = pixel_offset(at, 0, -16 - round(8 * fabs(sin(4 * seconds))));
    atlas_draw(view->atlas, SPRITE_MARKER, pin, (Pose){.player = player, .fade = 1 - opacity});
    if (palette.colour_blind)
        emblem_draw_player(view->canvas, pixel_offset(pin, 0, -4), ART_SCALE * EMBLEM_DOTS, player,
                           opacity);
}

static bool awaits_revival(const WorldView *view, const RenderEntity *player)
{
    return view->room->campaign.exists && player->health == 0;
}

void draw_revive_reach(const WorldView *view, const RenderEntity *player)
{
    if (!awaits_revival(view, player))
        return;
    Pixel at = view_to_canvas(view, player->at);
    double radius = fixed_to_units(REVIVE_REACH) * PIXELS_PER_UNIT;
    shape_ring(view->canvas, at, 0, radius,
               colour_faded(palette.health, player->detail > 0 ? 0.16 : 0.08));
    shape_dotted_circle(view->canvas, at, radius - 2, fmod(view_seconds(view), 1),
                        (Dots){4, 12, palette.health});
}

/* A clock face, with a pip for each step. */
void draw_revive_progress(const WorldView *view, const RenderEntity *player)
{
    enum { RADIUS = 26 };
    if (!awaits_revival(view, player))
        return;
    Pixel at = view_to_canvas(view, player->at);
    if (player->detail == 0) {
        atlas_draw(view->atlas, SPRITE_PLUS,
                   pixel_offset(at, 0, round(2 * sin(4 * view_seconds(view))) - 16),
                   (Pose){.frame = 1});
        return;
    }
    for (uint32_t step = 0; step < REVIVE_STEPS; step++) {
        double angle = 2 * M_PI * (step + 0.5) / REVIVE_STEPS;
        Pixel pip = pixel_offset(at, round(RADIUS * sin(angle)), round(-RADIUS * cos(angle)));
        double side = step < player->detail ? 8 : 4;
        canvas_fill(view->canvas, area_around(pip, side + 4, side + 4), palette.outline);
        canvas_fill(view->canvas, area_around(pip, side, side),
                    step < player->detail ? palette.health : palette.faint_text);
    }
}
