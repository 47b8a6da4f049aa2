/* The room browser: a server's public rooms, and the ways into any other. */
#pragma once

#include "client/game/rooms/list_panel.h"
#include "protocol/room_messages.h"

/* The menu's rows point into `rooms`. */
ListPanel room_list_menu(Menu *menu, const RoomList *rooms, Viewport viewport);
void room_list_draw(const ListPanel *list, const DrawContext *context, const RoomList *rooms,
                    const char *problem);

/* The room that an item stands for, or NULL. */
const RoomRow *room_list_row_of(const MenuItem *item);
