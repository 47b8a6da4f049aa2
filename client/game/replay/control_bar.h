/* The bar of a replay's controls: the time, the timeline and the buttons, for a viewport of any
 * shape. Each button also names its key. */
#pragma once

#include "client/game/menu/menu.h"
#include "client/game/replay/playhead.h"
#include "client/game/replay/viewer_command.h"
#include "client/game/sprites/atlas.h"
#include "client/game/view/frame_view.h"

/* A part that is not shown has an area with no width. */
typedef struct ControlBar {
    Area whole;   /* the caption and the panel */
    Area caption; /* what the replay is, or what the pointer is on */
    Area panel, clock, timeline, speed, hints;
    Area buttons[VIEWER_COMMAND_COUNT];
} ControlBar;

/* A hidden bar has only a `whole`, which is a thin line along the bottom. */
ControlBar control_bar_of(Viewport viewport, bool is_hidden);

/* The index of each button is its ViewerCommand. The timeline is an item that does nothing. */
void control_bar_menu(const ControlBar *bar, Menu *menu);

typedef struct ControlBarView {
    const ControlBar *bar;
    const Playhead *playhead;
    const FrameView *frame;
    const Atlas *atlas;
    const Menu *menu;
} ControlBarView;

void control_bar_draw(const ControlBarView *view, const DrawContext *context);
