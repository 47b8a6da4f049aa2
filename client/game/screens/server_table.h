/* Lays out and draws the join form's table of servers. When they do not fit on one page, the
 * last row is a button that turns the page. */
#pragma once

#include "client/game/screens/draw_context.h"
#include "client/game/screens/menu.h"
#include "client/game/settings/server_list.h"

typedef struct ServerTable {
    ServerList list;
    size_t page;
} ServerTable;

/* Adds this page's rows to the end of a menu. */
void server_table_add_items(const ServerTable *table, Area area, Menu *menu);

void server_table_turn_page(ServerTable *table);

/* The headings and the frame. The menu draws the rows, each through server_row_draw. */
void server_table_draw(const ServerTable *table, Area area, const DrawContext *context);
void server_row_draw(const ServerRow *row, Area area, const DrawContext *context);
