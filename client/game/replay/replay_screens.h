/* The screens around a replay: the list of saved ones, the wait for a file, why one failed, the
 * question before leaving a game for one, the viewer's controls and its menu. */
#pragma once

#include "client/game/platform/replay_store.h"
#include "client/game/replay/viewer.h"
#include "client/game/rooms/list_panel.h"

typedef enum ReplayScreen {
    REPLAY_LIST,
    REPLAY_LOADING,
    REPLAY_FAILED,
    REPLAY_QUESTION,
    REPLAY_VIEWER,
    REPLAY_MENU,
} ReplayScreen;

typedef struct ReplayScreens {
    /* The owner keeps these up to date. */
    Viewer *viewer; /* or NULL */
    SavedReplays saved;
    const char *folder; /* that those are in */
    Problem message;    /* the failure or the question */
    size_t first;       /* the row at the top of the list's page */
    bool is_page;       /* so leaving a replay leads to the server's game */

    ListPanel list; /* as last laid out */
} ReplayScreens;

/* The index of a row of the list is its place in `saved`. */
void replay_screens_menu(ReplayScreens *screens, ReplayScreen screen, Menu *menu,
                         Preferences *preferences, Viewport viewport);

/* Draws the menu too. */
void replay_screens_draw(const ReplayScreens *screens, ReplayScreen screen, const Menu *menu,
                         const DrawContext *context);
