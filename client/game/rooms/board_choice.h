/* The choices that name a leaderboard: its game, map, difficulty, team size and, for a daily run,
 * day. What the player leaves open is chosen by the server, and filled in from its answer. */
#pragma once

#include "client/core/community.h"
#include "client/game/menu/menu.h"
#include "common/base/calendar.h"

enum { BOARD_DAYS = 30 };

typedef enum BoardPart {
    BOARD_GAME,
    BOARD_MAP,
    BOARD_DIFFICULTY,
    BOARD_TEAM,
    BOARD_DAY,
    BOARD_PARTS,
} BoardPart;

/* The client never has the list of maps. Each answer names the two beside its own. */
typedef enum MapStep { MAP_BEFORE, MAP_SHOWN, MAP_AFTER, MAP_STEPS } MapStep;

/* The menu points into it. */
typedef struct BoardChoice {
    BoardName name;
    uint32_t newest_day, team_sizes; /* from the answers so far */
    char map_title[LABEL_SIZE];      /* empty on a server that has no maps */
    char maps[MAP_STEPS][LABEL_SIZE];

    int32_t game, map, difficulty, team, day; /* each is an index of its labels */
    const char *game_labels[ROOM_TYPES_MAX], *map_labels[MAP_STEPS];
    const char *team_labels[BOARD_LARGEST_TEAM], *day_labels[BOARD_DAYS];
    uint32_t teams[BOARD_LARGEST_TEAM];
} BoardChoice;

/* Starts afresh, and asks the server for that board. */
void board_choice_open(BoardChoice *choice, Client *client, const BoardName *name);

/* Makes the items, without areas. One that this board does not have is all zeros. */
void board_choice_items(BoardChoice *choice, Menu *menu, const Client *client,
                        MenuItem items[BOARD_PARTS]);

/* Asks for the board that the player has chosen in an item that gave ACTION_CHANGE_BOARD. */
void board_choice_send(BoardChoice *choice, const MenuItem *item, Client *client);
