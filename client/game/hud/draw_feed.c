#include "client/game/hud/draw.h"
#include "client/game/unicode/bidi.h"
#include "common/rules/enemy_stats.h"

#include <stdio.h>

enum { ROW_HEIGHT = 24, NAME_WIDTH = 150, DEED_WIDTH = 220, ICON_WIDTH = 30, GAP = 6 };

static void draw_row(const FrameView *frame, const Atlas *atlas, const FeedRow *row, double top)
{
    bool is_boss = entity_is_boss(row->kind);
    char deed[NAME_SIZE + 32];
    if (row->downed)
        snprintf(deed, sizeof deed, "downed by " BIDI_ISOLATED, row->cause);
    else if (row->count > 1)
        snprintf(deed, sizeof deed, "killed %u %ss", row->count, entity_kind_name(row->kind));
    else
        snprintf(deed, sizeof deed, "killed %s %s", is_boss ? "the" : "a",
                 entity_kind_name(row->kind));

    double opacity = fading(frame->now, row->ends);
    TextStyle name = {.size = 12,
                      .colour = colour_faded(member_colour(frame, row->member), opacity),
                      .align = ALIGN_RIGHT};
    TextStyle rest = name;
    rest.colour = colour_faded(row->downed ? palette.fire : palette.text, opacity);
    Area area = frame->layout.feed;
    int room = (int)area.width - ICON_WIDTH - 2 * GAP - emblem_indent();
    rest.max_width = MIN(DEED_WIDTH, room * 3 / 4);
    double name_width = font_width(frame->font, name, "%s", row->name);
    double deed_width = font_width(frame->font, rest, "%s", deed);
    deed_width = MIN(deed_width, rest.max_width);
    name.max_width = MIN(NAME_WIDTH, room - (int)deed_width);
    name_width = MIN(name_width, name.max_width);

    double right = area.x + area.width,
           width = name_width + deed_width + ICON_WIDTH + 2 * GAP + emblem_indent();
    canvas_fill(frame->canvas, (Area){right - width, top, width, ROW_HEIGHT - 2},
                colour_faded(palette.panel, 0.75 * opacity));
    Pixel at = {right - ICON_WIDTH, top + 19};
    font_print(frame->font, at, rest, "%s", deed);
    font_print(frame->font, pixel_offset(at, -deed_width - GAP, 0), name, "%s", row->name);
    draw_member_emblem(frame, row->member, (Pixel){right - width + GAP, top + 11}, opacity);
    Pixel icon = {right - ICON_WIDTH / 2.0, top + 11};
    atlas_draw(atlas,
               row->downed ? SPRITE_SKULL
               : is_boss   ? SPRITE_AWARD_ICON
                           : sprite_of_kind(row->kind),
               icon, (Pose){.scale = row->downed || is_boss ? ART_SCALE : 1, .fade = 1 - opacity});
}

void draw_feed(const FrameView *frame, const Atlas *atlas, const Feed *feed)
{
    Area area = frame->layout.feed;
    size_t count = MIN(feed->count, (size_t)(area.height / ROW_HEIGHT));
    const FeedRow *newest = feed->rows + feed->count - count;
    for (size_t i = 0; i < count; i++)
        draw_row(frame, atlas, &newest[i], area.y + (double)i * ROW_HEIGHT);
}
