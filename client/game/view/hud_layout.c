#include "client/game/view/hud_layout.h"

#include <math.h>

enum {
    /* The least room for the full layout, in which the list of keys clears the chat beside it. */
    FULL_WIDTH = 1256,
    GAP = 6,
    EDGE = 8,
    TOP_ROW_HEIGHT = 56,
    SECOND_ROW = EDGE + TOP_ROW_HEIGHT + GAP,
    BUTTONS_WIDTH = 3 * TOUCH_TARGET + 2 * GAP,
    NOTICE_HEIGHT = 100,
};

static double right_of(Area area)
{
    return area.x + area.width;
}

static double bottom_of(Area area)
{
    return area.y + area.height;
}

static void place_full(HudLayout *layout, bool typing)
{
    double width = layout->viewport.width, right = width - HUD_MARGIN;
    double bottom = layout->viewport.height - HUD_MARGIN;
    layout->supplies = (Area){HUD_MARGIN, 10, 342, 70};
    layout->round = (Area){width / 2 - 130, 10, 260, 70};
    layout->score = (Area){right - 300, 10, 300, 46};
    layout->feed = (Area){right - 412, 62, 412, 144};
    layout->minimap = (Area){right - 196, bottom - 148, 196, 148};
    layout->chat = (Area){HUD_MARGIN, bottom - 344, 360, typing ? 308 : 344};
    if (typing)
        layout->draft = (Area){HUD_MARGIN, bottom - 28, 360, 28};
    layout->card = (Area){HUD_MARGIN, 88, LEGEND_WIDTH, LEGEND_CARD_HEIGHT};
    layout->notice = (Area){width / 2 - 220, bottom - 108, 440, 108};
    layout->scoreboard = (Area){HUD_MARGIN, 96, right - HUD_MARGIN, bottom - 74 - 96};
    layout->lobby_bar = (Area){width / 2 - 210, 88, 420, TOUCH_TARGET};
    layout->banner_y = 140;
}

static void place_touch_controls(HudLayout *layout)
{
    Viewport viewport = layout->viewport;
    Area button = {viewport.width - EDGE - BUTTONS_WIDTH,
                   viewport_is_narrow(viewport) ? SECOND_ROW : EDGE, TOUCH_TARGET, TOUCH_TARGET};
    for (int i = TOUCH_CHAT; i >= TOUCH_MENU; i--) {
        layout->buttons[i] = button;
        button.x += TOUCH_TARGET + GAP;
    }
    /* Each is far enough from the edges for a thumb to push it all the way in any direction. */
    layout->move_pad = area_around((Pixel){80, viewport.height - 88}, 96, 96);
    layout->aim_pads[WEAPON_BOLT] =
        area_around((Pixel){viewport.width - 76, viewport.height - 108}, 84, 84);
    layout->aim_pads[WEAPON_LOB] =
        area_around((Pixel){viewport.width - 160, viewport.height - 68}, 72, 72);
}

/* The top row is full, so the map and the buttons make a second. */
static void place_narrow(HudLayout *layout)
{
    Viewport viewport = layout->viewport;
    double right = viewport.width - EDGE, inside = right - EDGE;
    layout->round.x = fmax(layout->round.x, right_of(layout->supplies) + GAP);
    double left = right_of(layout->round) + GAP;
    layout->score = (Area){left, EDGE, right - left, TOP_ROW_HEIGHT};
    layout->minimap = (Area){EDGE, SECOND_ROW, 104, 84};
    left = right_of(layout->minimap) + GAP;
    double below_buttons = SECOND_ROW + (viewport.touch ? TOUCH_TARGET + GAP : 0);
    layout->feed = (Area){left, below_buttons, right - left, 48};
    layout->lobby_bar = (Area){EDGE, below_buttons, inside, TOUCH_TARGET};
    double top = fmax(bottom_of(layout->feed), bottom_of(layout->minimap)) + GAP;
    layout->chat = (Area){EDGE, top, inside, fmin(viewport.height / 2 - 36 - top, 110)};

    double floor = viewport.touch ? layout->aim_pads[WEAPON_BOLT].y - GAP : viewport.height - EDGE;
    layout->notice = area_around((Pixel){viewport.width / 2, floor - NOTICE_HEIGHT / 2.0},
                                 fmin(inside, 440), NOTICE_HEIGHT);
    layout->scoreboard =
        (Area){EDGE, below_buttons, inside, viewport.height - EDGE - below_buttons};
}

static void place_wide(HudLayout *layout)
{
    Viewport viewport = layout->viewport;
    double right = viewport.width - EDGE, bottom = viewport.height - EDGE;
    double left = right_of(layout->round) + GAP;
    double end = viewport.touch ? layout->buttons[TOUCH_CHAT].x - GAP : right;
    layout->score = (Area){left, EDGE, end - left, TOP_ROW_HEIGHT};
    bool is_short = viewport_is_short(viewport);
    double map_width = is_short ? 104 : 196;
    layout->minimap = (Area){right - map_width, SECOND_ROW, map_width, is_short ? 84 : 148};
    layout->chat =
        (Area){EDGE, SECOND_ROW, fmin(viewport.width / 2 - 100, 360), is_short ? 104 : 200};
    left = right_of(layout->chat) + GAP;
    layout->feed = (Area){left, SECOND_ROW, layout->minimap.x - GAP - left, is_short ? 48 : 96};
    double bar = fmin(right - left, 420);
    layout->lobby_bar = (Area){right - bar, SECOND_ROW, bar, TOUCH_TARGET};

    double width = viewport.touch ? 304 : 440;
    layout->notice =
        (Area){(viewport.width - width) / 2, bottom - NOTICE_HEIGHT, width, NOTICE_HEIGHT};
    if (viewport.touch)
        layout->notice.x = fmin(layout->notice.x, layout->aim_pads[WEAPON_LOB].x - GAP - width);
    layout->scoreboard = (Area){EDGE, SECOND_ROW, right - EDGE, bottom - SECOND_ROW};
}

static void place_compact(HudLayout *layout, bool typing)
{
    Viewport viewport = layout->viewport;
    layout->compact = true;
    layout->supplies = (Area){EDGE, EDGE, 142, TOP_ROW_HEIGHT};
    layout->round = (Area){viewport.width / 2 - 62, EDGE, 124, TOP_ROW_HEIGHT};
    layout->banner_y = viewport.height / 2 - 48;
    if (viewport.touch)
        place_touch_controls(layout);
    if (viewport_is_narrow(viewport))
        place_narrow(layout);
    else
        place_wide(layout);
    Area notice = layout->notice;
    layout->card = (Area){area_centre(notice).x - LEGEND_WIDTH / 2.0,
                          bottom_of(notice) - LEGEND_CARD_HEIGHT, LEGEND_WIDTH, LEGEND_CARD_HEIGHT};
    /* The keys are listed under the scoreboard if there is room. */
    if (!viewport.touch && !viewport_is_short(viewport))
        layout->scoreboard.height -= NOTICE_HEIGHT + GAP;
    if (typing) {
        layout->draft = (Area){layout->chat.x, layout->chat.y, layout->chat.width, 28};
        layout->chat.y += layout->draft.height + GAP;
        layout->chat.height -= layout->draft.height + GAP;
    }
}

/* The line is at the top, where no keyboard can cover it, whatever the platform reports. */
static void place_touch_chat(HudLayout *layout)
{
    enum { SEND_WIDTH = 76 };
    Viewport viewport = layout->viewport;
    double width = fmin(viewport.width - 2 * EDGE, 720), left = (viewport.width - width) / 2;
    Area cancel = {left, EDGE, TOUCH_TARGET, TOUCH_TARGET};
    Area send = {left + width - SEND_WIDTH, EDGE, SEND_WIDTH, TOUCH_TARGET};
    double start = right_of(cancel) + GAP, top = bottom_of(send) + GAP;
    layout->compact = true;
    layout->draft = (Area){start, EDGE, send.x - GAP - start, TOUCH_TARGET};
    layout->chat =
        (Area){left, top, width, fmax(viewport.height - viewport.covered - GAP - top, 0)};
    layout->buttons[TOUCH_DRAFT] = layout->draft;
    layout->buttons[TOUCH_SEND] = send;
    layout->buttons[TOUCH_CANCEL] = cancel;
}

HudLayout hud_layout_of(Viewport viewport, bool typing)
{
    HudLayout layout = {.viewport = viewport};
    if (viewport.touch && typing)
        place_touch_chat(&layout);
    else if (viewport.touch || viewport.width < FULL_WIDTH || viewport_is_short(viewport))
        place_compact(&layout, typing);
    else
        place_full(&layout, typing);
    return layout;
}
