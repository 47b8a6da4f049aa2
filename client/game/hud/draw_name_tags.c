#include "client/game/gfx/meter.h"
#include "client/game/hud/draw.h"

#include <math.h>

enum { MOST_TAGS = 48, TAG_WIDTH = 140, TAG_HEIGHT = 14 };

/* In the world's units, so that a tag clears its sprite at any zoom. */
static const double above_centre = 0.75;

typedef struct PlacedTags {
    Area taken[MOST_TAGS];
    size_t count;
} PlacedTags;

/* In a crowd, a few names that can be read are worth more than all of them in a heap. */
static bool claim(PlacedTags *tags, Area area)
{
    for (size_t i = 0; i < tags->count; i++)
        if (area_overlaps(area, tags->taken[i]))
            return false;
    tags->taken[tags->count++] = area;
    return true;
}

/* Health is drawn here because a player in a fight has no time to look in the corner, and
 * because a team-mate's health is shown nowhere else. */
static double draw_health(const FrameView *frame, const RenderEntity *entity, Pixel at)
{
    int most = frame->room->rules.player_health;
    if (entity->health == 0 || entity->health >= most)
        return 0;
    draw_meter(frame->canvas, area_around(pixel_offset(at, 0, -1), 30, 4), entity->health, most,
               entity->health > 1 ? palette.health : palette.fire);
    return 5;
}

static void draw_tag(const FrameView *frame, const Atlas *atlas, const RenderEntity *entity,
                     PlacedTags *tags)
{
    const Member *member = room_state_member(frame->room, entity->player);
    Pixel at = frame_view_place(frame, (Point){entity->at.x, entity->at.y - above_centre});
    if (!member ||
        !area_overlaps(area_around(at, TAG_WIDTH, 2 * TAG_HEIGHT), canvas_area(frame->canvas)))
        return;
    TextStyle style = {.size = 12,
                       .colour = entity->own ? palette.text : member_colour(frame, entity->player),
                       .align = ALIGN_CENTRE,
                       .max_width = TAG_WIDTH};
    double width = fmin(font_width(frame->font, style, "%s", member->name), TAG_WIDTH);
    at.y -= draw_health(frame, entity, at);
    width += emblem_indent();
    double height = font_height(frame->font, style, "%s", member->name);
    if (!claim(tags, area_around(at, width, height - 1)))
        return;
    draw_member_emblem(frame, entity->player, pixel_offset(at, -width / 2, -TAG_HEIGHT / 2.0), 1);
    at.y -= font_print(frame->font, pixel_offset(at, emblem_indent() / 2.0, 0), style, "%s",
                       member->name);
    style.colour = palette.faint_text;
    const LobbyState *lobby = &frame->room->lobby;
    if (lobby_state_is_open(lobby) && !entity->away &&
        (lobby_state_member_flags(lobby, entity->player) & MEMBER_READY)) {
        style.colour = palette.health;
        font_print(frame->font, at, style, "ready");
    } else if (frame->room->campaign.exists && entity->health == 0 && !entity->away &&
               frame->own.health > 0) {
        style.colour = palette.notice;
        font_print(frame->font, at, style, "revive me");
    } else if (entity->away || entity->health == 0)
        font_print(frame->font, at, style, "%s", entity->away ? "away" : "down");
    else if (entity->own)
        atlas_draw(atlas, SPRITE_OWN_MARKER,
                   pixel_offset(at, 0, -6 - 2.0 * (frame_at(frame->now, 3) % 2)),
                   (Pose){.player = room_state_colour(frame->room, entity->player)});
}

static void draw_tags(const FrameView *frame, const Atlas *atlas, bool own, PlacedTags *tags)
{
    /* Backwards, so that of two on one tile, the one who is drawn on top is named. */
    for (size_t i = frame->entities.count; i-- > 0 && tags->count < MOST_TAGS;) {
        const RenderEntity *entity = &frame->entities.items[i];
        if (entity->kind == ENTITY_PLAYER && entity->own == own)
            draw_tag(frame, atlas, entity, tags);
    }
}

void draw_name_tags(const FrameView *frame, const Atlas *atlas)
{
    PlacedTags tags = {0};
    draw_tags(frame, atlas, true, &tags);
    draw_tags(frame, atlas, false, &tags);
}
