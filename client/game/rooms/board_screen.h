/* The leaderboard: the choice of a board, and its best rounds. It works both in a room and while
 * the client browses. */
#pragma once

#include "client/game/menu/panel.h"
#include "client/game/rooms/board_choice.h"

typedef struct BoardScreen {
    BoardChoice choice;
    bool links_replays; /* the owner keeps it up to date */
    /* As last laid out. */
    double row_height, watch_width; /* the second is 0 if no row has a replay */
    Panel panel;
    Area table, note;
    size_t first, end; /* the rows on this page */
} BoardScreen;

/* It opens at the board of the round that has just ended, or else at one that the server picks. */
void board_screen_open(BoardScreen *screen, Client *client);

void board_screen_menu(BoardScreen *screen, Menu *menu, const Client *client, size_t first,
                       Viewport viewport);
void board_screen_draw(const BoardScreen *screen, const DrawContext *context, const Client *client);

/* The first row of the next page, going round. */
size_t board_screen_next_page(const BoardScreen *screen, const Client *client);

/* What is shown in place of the rows, or empty if there are some. */
const char *board_screen_message(const Client *client);
