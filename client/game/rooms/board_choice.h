/* The choices that name a leaderboard: its game, difficulty, team size and, for a daily run, day.
 * What the player leaves open is chosen by the server, and filled in from its answer. */
#pragma once

#include "client/core/community.h"
#include "client/game/menu/menu.h"
#include "common/base/calendar.h"

enum { BOARD_CHOICE_ITEMS = 4, BOARD_DAYS = 30 };

/* The menu points into it. */
typedef struct BoardChoice {
    BoardName name;
    uint32_t newest_day, team_sizes; /* from the answers so far */

    int32_t game, difficulty, team, day; /* each is an index of its labels */
    const char *game_labels[ROOM_TYPES_MAX];
    const char *team_labels[BOARD_LARGEST_TEAM], *day_labels[BOARD_DAYS];
    uint32_t teams[BOARD_LARGEST_TEAM];
} BoardChoice;

/* Starts afresh, and asks the server for that board. */
void board_choice_open(BoardChoice *choice, Client *client, const BoardName *name);

/* Makes the items, without areas, and gives how many. The game is first, and any day is last. */
size_t board_choice_items(BoardChoice *choice, Menu *menu, const Client *client,
                          MenuItem items[BOARD_CHOICE_ITEMS]);

/* Asks for the board that the player has chosen in an item that gave ACTION_CHANGE_BOARD. */
void board_choice_send(BoardChoice *choice, const MenuItem *item, Client *client);
