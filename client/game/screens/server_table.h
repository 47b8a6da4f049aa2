/* Lays out and draws the join form's table of servers. When they do not fit on one page, the
 * last row is a button that turns the page. */
#pragma once

#include "client/game/menu/draw_context.h"
#include "client/game/menu/menu.h"
#include "client/game/settings/server_list.h"

typedef struct ServerTable {
    ServerList list;
    size_t page;
} ServerTable;

/* Adds this page's rows to the end of a menu. */
void server_table_add_items(const ServerTable *table, Area area, Menu *menu);

void server_table_turn_page(ServerTable *table);

/* The headings and the frame. The menu draws the rows. */
void server_table_draw(const ServerTable *table, Area area, const DrawContext *context);

/* The server that an item stands for, or NULL if it is another kind of item. */
const ServerRow *server_table_row_of(const MenuItem *item);
