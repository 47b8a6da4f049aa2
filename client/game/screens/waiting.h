/* Lays out and draws the screen that is shown while the client connects or reconnects. */
#pragma once

#include "client/core/client.h"
#include "client/game/screens/draw_context.h"
#include "client/game/screens/menu.h"

Menu waiting_menu(bool reconnecting);

/* `status` is NULL while the host is being looked up. */
void waiting_draw(const DrawContext *context, const char *address, const ClientStatus *status);
