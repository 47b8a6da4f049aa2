#include "client/game/replay/control_bar.h"

#include <math.h>

enum {
    MOST_WIDTH = 820, /* which clears the map */
    EDGE = 8,
    PADDING = 6,
    GAP = 4,
    CAPTION_HEIGHT = 20,
    HINTS_HEIGHT = 20,
    CLOCK_WIDTH = 100,
    HIDDEN_HEIGHT = 3,
};

static const struct {
    ViewerCommand command;
    const char *name, *label;
} items[] = {
    {VIEWER_PREVIOUS_MARK, "previous_mark", "Previous mark"},
    {VIEWER_STEP_BACK, "step_back", "One frame back"},
    {VIEWER_PAUSE, "pause", "Play or pause"},
    {VIEWER_STEP_ON, "step_on", "One frame on"},
    {VIEWER_NEXT_MARK, "next_mark", "Next mark"},
    {VIEWER_SLOWER, "slower", "Slower"},
    {VIEWER_FASTER, "faster", "Faster"},
    {VIEWER_NEXT_PLAYER, "camera", "Follow the next player, or free the camera"},
    {VIEWER_SCORES, "scores", "Scores"},
    {VIEWER_MENU, "menu", "Menu"},
};

static Area cut_left(Area *row, double width)
{
    Area part = {row->x, row->y, width, row->height};
    row->x += width + GAP;
    row->width -= width + GAP;
    return part;
}

static Area cut_right(Area *row, double width)
{
    row->width -= width + GAP;
    return (Area){row->x + row->width + GAP, row->y, width, row->height};
}

/* A narrow bar has a second row, for the speed and the camera. */
static void place_buttons(ControlBar *bar, Area row, bool is_narrow)
{
    double width = floor((row.width + GAP) / (is_narrow ? 7 : 12.75)) - GAP;
    Area second = {row.x, row.y + row.height + GAP, row.width, row.height};
    for (size_t i = 0; i < 5; i++)
        bar->buttons[items[i].command] = cut_left(&row, width);
    bar->buttons[VIEWER_MENU] = cut_right(&row, width);
    bar->buttons[VIEWER_SCORES] = cut_right(&row, width);
    if (is_narrow)
        row = second;
    bar->buttons[VIEWER_SLOWER] = cut_left(&row, width);
    bar->speed = cut_left(&row, width);
    bar->buttons[VIEWER_FASTER] = cut_left(&row, width);
    bar->buttons[VIEWER_NEXT_PLAYER] = row;
}

ControlBar control_bar_of(Viewport viewport, bool is_hidden)
{
    ControlBar bar = {.whole = {0, viewport.height - HIDDEN_HEIGHT, viewport.width, HIDDEN_HEIGHT}};
    if (is_hidden)
        return bar;
    bool is_narrow = viewport_is_narrow(viewport), is_short = viewport_is_short(viewport);
    bool has_hints = !viewport.touch && !is_short && !is_narrow;
    double width = fmin(viewport.width - 2 * EDGE, MOST_WIDTH);
    double height = (is_narrow ? 3 * TOUCH_TARGET + GAP : 2 * TOUCH_TARGET) + PADDING +
                    (has_hints ? HINTS_HEIGHT : 0);
    bar.panel = (Area){floor((viewport.width - width) / 2),
                       viewport.height - (is_short ? 2 : EDGE) - height, width, height};
    bar.caption = (Area){bar.panel.x, bar.panel.y - CAPTION_HEIGHT, width, CAPTION_HEIGHT};
    bar.whole = (Area){bar.panel.x, bar.caption.y, width, height + CAPTION_HEIGHT};

    Area row = {bar.panel.x + PADDING, bar.panel.y, width - 2 * PADDING, TOUCH_TARGET};
    place_buttons(&bar, (Area){row.x, row.y + TOUCH_TARGET, row.width, row.height}, is_narrow);
    if (has_hints)
        bar.hints = (Area){row.x, row.y + 2 * TOUCH_TARGET + 2, row.width, HINTS_HEIGHT};
    bar.clock = cut_left(&row, is_narrow ? TOUCH_TARGET : CLOCK_WIDTH);
    bar.timeline = row;
    return bar;
}

void control_bar_menu(const ControlBar *bar, Menu *menu)
{
    if (bar->panel.width <= 0)
        return;
    menu_add(menu, (MenuItem){"timeline", "", ITEM_BUTTON, bar->timeline, .index = VIEWER_NOTHING});
    for (size_t i = 0; i < COUNT_OF(items); i++)
        menu_add(menu, (MenuItem){items[i].name, items[i].label, ITEM_BUTTON,
                                  bar->buttons[items[i].command], ACTION_CONTROL_REPLAY,
                                  .index = items[i].command});
}
