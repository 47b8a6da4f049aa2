/* Writes one leaderboard as a page with no script. Every text in it is escaped. */
#pragma once

#include "server/app/records/boards.h"

#define BOARD_STYLE_NAME "leaderboard.css"

extern const char board_page_style[];

/* `board` is as boards_read_one gives it. The caller frees the page. */
char *board_page_write(const BoardSettings *settings, const json_t *board);
