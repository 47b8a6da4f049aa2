#include "client/game/hud/campaign/draw.h"
#include "common/rules/enemy_stats.h"

#include <math.h>

enum { DOT = 2, ARROW_DOTS = 8, BADGE_RADIUS = 15, BADGE_DISTANCE = 24 };

/* `way` has a length of 1, and `size` is in dots. */
static bool is_in_arrow(double x, double y, Pixel way, double size)
{
    double along = x * way.x + y * way.y, aside = fabs(x * way.y - y * way.x);
    return along >= -size / 2 && aside <= (size - along) * 0.62;
}

static void fill_arrow(const Canvas *canvas, Pixel centre, Pixel way, double size, Colour colour)
{
    for (int y = -ARROW_DOTS; y < ARROW_DOTS; y++) {
        int first = 0, count = 0;
        for (int x = -ARROW_DOTS; x < ARROW_DOTS; x++)
            if (is_in_arrow(x + 0.5, y + 0.5, way, size) && count++ == 0)
                first = x;
        canvas_fill(canvas, (Area){centre.x + first * DOT, centre.y + y * DOT, count * DOT, DOT},
                    colour);
    }
}

static void draw_arrow(const Canvas *canvas, Pixel centre, Pixel way, Colour colour)
{
    fill_arrow(canvas, centre, way, 6.6, palette.outline);
    fill_arrow(canvas, centre, way, 4.8, colour);
}

static void draw_badge(const FrameView *frame, const Atlas *atlas, const RenderEntity *entity,
                       Pixel at, Colour colour)
{
    uint32_t player = room_state_colour(frame->room, entity->player);
    canvas_disc(frame->canvas, at, BADGE_RADIUS, palette.panel, colour);
    if (entity->kind == ENTITY_MARKER)
        atlas_draw(atlas, SPRITE_MARKER_ICON, at, (Pose){.player = player});
    else if (entity->kind != ENTITY_PLAYER)
        atlas_draw(atlas, SPRITE_SKULL, at, (Pose){0});
    else if (palette.colour_blind)
        emblem_draw_player(frame->canvas, at, 2 * EMBLEM_DOTS, player, 1);
    else
        atlas_draw(atlas, SPRITE_PLAYER_FRONT, at, (Pose){.player = player, .scale = 1});
}

static void point_off_screen(const FrameView *frame, const Atlas *atlas, const RenderEntity *entity,
                             Pixel target, double bob)
{
    Area ring = frame->layout.arrows;
    Pixel centre = area_centre(ring), offset = {target.x - centre.x, target.y - centre.y};
    double length = hypot(offset.x, offset.y);
    Pixel way = {offset.x / length, offset.y / length};
    double reach = 1 / hypot(way.x / (ring.width / 2), way.y / (ring.height / 2));
    Colour colour =
        entity_is_enemy(entity->kind) ? palette.patroller : member_colour(frame, entity->player);
    draw_arrow(frame->canvas, pixel_offset(centre, way.x * (reach + bob), way.y * (reach + bob)),
               way, colour);
    reach -= BADGE_DISTANCE;
    Pixel badge = pixel_offset(centre, way.x * reach, way.y * reach);
    draw_badge(frame, atlas, entity, badge, colour);
    if (entity->kind == ENTITY_PLAYER && entity->health == 0)
        font_print(frame->font, pixel_offset(badge, 0, way.y > 0.5 ? -BADGE_RADIUS : 32),
                   (TextStyle){13, palette.notice, .align = ALIGN_CENTRE}, "%s",
                   entity->own ? "YOU" : "HELP");
}

static Pixel above_name_tag(const FrameView *frame, const RenderEntity *entity, double bob)
{
    Pixel head = frame_view_place(frame, (Point){entity->at.x, entity->at.y - 0.75});
    return pixel_offset(head, 0, -50 - bob);
}

void draw_arrows(const FrameView *frame, const Atlas *atlas)
{
    double bob = frame->canvas->steady ? 0 : 3.0 * (frame_at(frame->now, 4) % 2);
    for (size_t i = 0; i < frame->entities.count; i++) {
        const RenderEntity *entity = &frame->entities.items[i];
        bool is_friend = entity->kind == ENTITY_PLAYER && !entity->away;
        if (!is_friend && entity->kind != ENTITY_MARKER && !entity_is_boss(entity->kind))
            continue;
        bool is_down = is_friend && entity->health == 0;
        Pixel at = frame_view_place(frame, entity->at);
        if (!area_contains(canvas_area(frame->canvas), at))
            point_off_screen(frame, atlas, entity, at, is_friend && !is_down ? 0 : bob);
        else if (is_down && !entity->own)
            draw_arrow(frame->canvas, above_name_tag(frame, entity, bob), (Pixel){0, 1},
                       member_colour(frame, entity->player));
    }
}
