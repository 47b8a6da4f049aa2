/* The server browser keeps the join form's table of servers up to date. It runs the platform's
 * discovery only while the player can see the form, so no query is sent at any other time. */
#pragma once

#include "client/game/platform/discovery.h"
#include "client/game/screens/ui.h"

/* The owner sets the first two fields, and leaves the last one NULL. */
typedef struct ServerBrowser {
    Platform *platform;
    const Preferences *preferences;
    Discovery *discovery;
} ServerBrowser;

void server_browser_update(ServerBrowser *browser, Ui *ui, bool window_visible);
void server_browser_stop(ServerBrowser *browser);
