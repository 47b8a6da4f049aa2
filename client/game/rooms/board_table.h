/* Draws the rows of a leaderboard. A narrow table gives each round two lines. */
#pragma once

#include "client/core/community.h"
#include "client/game/menu/draw_context.h"

enum { BOARD_HEADINGS_HEIGHT = 20 };

double board_table_row_height(Viewport viewport);

void board_table_draw_headings(const DrawContext *context, Area area);

/* `is_latest` marks the round that the player has just finished. */
void board_table_draw_row(const DrawContext *context, const BoardRow *row, Area area,
                          bool is_latest);
