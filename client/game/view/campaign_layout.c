#include "client/game/view/campaign_layout.h"

#include <math.h>

enum {
    GAP = 6,
    EDGE = 8,
    CYLINDER_WIDTH = 372,
    CYLINDER_HEIGHT = 58,
    COMPACT_CYLINDER_HEIGHT = 42
};

static void lower_chat(HudLayout *layout, double top)
{
    double loss = fmax(top - layout->chat.y, 0);
    layout->chat.y += loss;
    layout->chat.height -= loss;
}

static void place_full(HudLayout *layout)
{
    double middle = layout->viewport.width / 2;
    layout->cylinder = layout->supplies;
    layout->cylinder.y += layout->supplies.height + GAP;
    layout->cylinder.width = CYLINDER_WIDTH;
    layout->cylinder.height = CYLINDER_HEIGHT;
    layout->card.y += CYLINDER_HEIGHT + GAP;
    lower_chat(layout, layout->card.y + layout->card.height + GAP);
    layout->boss = (Area){middle - 260, layout->round.y, 520, layout->round.height};
    layout->alert_y = 112;
    layout->banner_y = 190;
}

/* A narrow viewport has no room for both the cylinder and the feed. */
static void place_compact(HudLayout *layout)
{
    Viewport viewport = layout->viewport;
    if (viewport_is_narrow(viewport)) {
        layout->cylinder = layout->feed;
        layout->feed = (Area){0};
    } else {
        layout->cylinder = layout->draft.width > 0 ? layout->draft : layout->chat;
        layout->draft.y += COMPACT_CYLINDER_HEIGHT + GAP;
        lower_chat(layout, layout->chat.y + COMPACT_CYLINDER_HEIGHT + GAP);
    }
    layout->cylinder.height = COMPACT_CYLINDER_HEIGHT;
    layout->boss = layout->round;
    layout->boss.width = fmin(layout->score.x + layout->score.width - layout->round.x, 420);
    layout->alert_y = viewport.height / 2 + 48;
    layout->banner_y -= 16;
    if (!viewport.touch)
        return;
    Area lob = layout->aim_pads[WEAPON_LOB];
    layout->buttons[TOUCH_MARKER] = (Area){area_centre(lob).x - TOUCH_TARGET / 2.0,
                                           lob.y - GAP - TOUCH_TARGET, TOUCH_TARGET, TOUCH_TARGET};
}

static void place_arrows(HudLayout *layout)
{
    Viewport viewport = layout->viewport;
    double clearance = viewport_is_short(viewport) ? 84 : 124;
    if (viewport_is_narrow(viewport))
        clearance = 190;
    layout->arrows = area_around((Pixel){viewport.width / 2, viewport.height / 2},
                                 viewport.width - 48, viewport.height - 2 * clearance);
}

static void place_full_dialog(HudLayout *layout)
{
    enum { TOP = 22, HEADING_HEIGHT = 102, CHAT_ROOM = 104 };
    double width = layout->viewport.width - 2 * HUD_MARGIN;
    double end = layout->viewport.height - HUD_MARGIN - CHAT_ROOM;
    layout->dialog_heading = (Area){HUD_MARGIN, TOP, width, HEADING_HEIGHT};
    layout->dialog = (Area){HUD_MARGIN, TOP + HEADING_HEIGHT, width, end - TOP - HEADING_HEIGHT};
    lower_chat(layout, end);
}

static void place_compact_dialog(HudLayout *layout)
{
    Viewport viewport = layout->viewport;
    double width = viewport.width - 2 * EDGE, chat = viewport_is_short(viewport) ? 26 : 50;
    Area heading = {EDGE, EDGE, width, layout->round.height}, button = layout->buttons[TOUCH_CHAT];
    double top = fmax(heading.y + heading.height, button.y + button.height) + GAP;
    if (area_overlaps(heading, button))
        heading = area_around(area_centre(heading), 2 * (button.x - GAP) - viewport.width,
                              heading.height);
    layout->dialog_heading = heading;
    layout->chat = (Area){EDGE, viewport.height - chat, width, chat};
    layout->dialog = (Area){EDGE, top, width, layout->chat.y - 2 - top};
    layout->buttons[TOUCH_MARKER] = (Area){0};
}

HudLayout campaign_layout_of(Viewport viewport, bool typing, bool has_dialog)
{
    HudLayout layout = hud_layout_of(viewport, typing);
    if (viewport.touch && typing)
        return layout;
    (layout.compact ? place_compact : place_full)(&layout);
    place_arrows(&layout);
    if (has_dialog)
        (layout.compact ? place_compact_dialog : place_full_dialog)(&layout);
    return layout;
}
