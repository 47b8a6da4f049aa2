/* Lays out and draws the screen that is shown while the client connects or reconnects. */
#pragma once

#include "client/core/client.h"
#include "client/game/menu/draw_context.h"
#include "client/game/menu/menu.h"

void waiting_menu(Menu *menu, bool reconnecting, Viewport viewport);

/* `address` is NULL for the player's own server. `status` is NULL until there is a link. `reason`
 * says why the last attempt failed. */
void waiting_draw(const DrawContext *context, const char *address, const ClientStatus *status,
                  const char *reason);
