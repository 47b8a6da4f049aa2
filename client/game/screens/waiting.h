/* What is shown while there is no connection yet, or none any more. */
#pragma once

#include "client/core/client.h"
#include "client/game/screens/menu.h"

Menu waiting_menu(bool reconnecting);

/* `status` is NULL while the host is being looked up. */
void waiting_draw(const Brush *brush, const char *address, const ClientStatus *status);
