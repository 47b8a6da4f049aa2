#include "client/game/rooms/board_screen.h"

#include "client/game/rooms/board_table.h"
#include "client/game/view/community_view.h"

#include <math.h>

enum { WIDTH = 960, GAP = 4, SCREEN_MARGIN = 8, STEP = TOUCH_TARGET + GAP, NOTE_HEIGHT = 20 };

/* In one row, the game, the difficulty, the team's size and the day have widths in this ratio. */
static const double choice_weights[BOARD_CHOICE_ITEMS] = {5, 4, 4.6, 5};

void board_screen_open(BoardScreen *screen, Client *client)
{
    const Recorded *recorded = record_of_last_round(client_room(client));
    board_choice_open(&screen->choice, client,
                      recorded ? &recorded->board : &(BoardName){.difficulty = ANY_DIFFICULTY});
}

static size_t row_count(const Client *client)
{
    const Leaderboard *board = client_board(client);
    return board->stage == ANSWER_RECEIVED ? board->header.count : 0;
}

/* Shares a row equally among the items. */
static void add_row(Menu *menu, const MenuItem *items, size_t count, Area row)
{
    double step = (row.width + GAP) / (double)count;
    for (size_t i = 0; i < count; i++) {
        MenuItem item = items[i];
        item.area = (Area){row.x + (double)i * step, row.y, step - GAP, TOUCH_TARGET};
        menu_add(menu, item);
    }
}

static void add_choices(BoardChoice *choice, Menu *menu, const Client *client, Area row,
                        bool is_narrow)
{
    MenuItem items[BOARD_CHOICE_ITEMS];
    size_t count = board_choice_items(choice, menu, client, items);
    if (is_narrow) {
        MenuItem top[] = {items[0], items[count - 1]};
        add_row(menu, top, count - 2, row);
        row.y += STEP;
        add_row(menu, items + 1, 2, row);
        return;
    }
    double total = 0, whole = row.width + GAP;
    for (size_t i = 0; i < count; i++)
        total += choice_weights[i];
    for (size_t i = 0; i < count; i++) {
        row.width = whole * choice_weights[i] / total - GAP;
        add_row(menu, items + i, 1, row);
        row.x += row.width + GAP;
    }
}

void board_screen_menu(BoardScreen *screen, Menu *menu, const Client *client, size_t first,
                       Viewport viewport)
{
    bool is_narrow = viewport_is_narrow(viewport);
    double margin = viewport_is_short(viewport) ? GAP : 2 * GAP;
    double choices = margin + (is_narrow ? 2 : 1) * STEP;
    double fixed = choices + BOARD_HEADINGS_HEIGHT + NOTE_HEIGHT + TOUCH_TARGET + margin + GAP;
    double row_height = board_table_row_height(viewport);
    double space =
        viewport.height - 2 * SCREEN_MARGIN - panel_place(viewport, WIDTH, fixed, 0).area.height;
    size_t rows = CLAMP((size_t)fmax(space / row_height, 0), 1, BOARD_ROWS);
    size_t count = row_count(client);
    screen->first = first < count ? first : 0;
    screen->end = MIN(screen->first + rows, count);
    screen->panel = panel_place(viewport, WIDTH, fixed + (double)rows * row_height, 0);

    Area body = screen->panel.body;
    screen->table = (Area){body.x, body.y + choices, body.width,
                           BOARD_HEADINGS_HEIGHT + (double)rows * row_height};
    screen->note = (Area){body.x, screen->table.y + screen->table.height, body.width, NOTE_HEIGHT};
    add_choices(&screen->choice, menu, client, (Area){body.x, body.y + margin, body.width, 0},
                is_narrow);
    const MenuItem buttons[] = {{"more", "MORE", .action = ACTION_NEXT_PAGE},
                                {"back", "BACK", .action = ACTION_GO_BACK}};
    size_t skipped = screen->end - screen->first == count;
    add_row(menu, buttons + skipped, COUNT_OF(buttons) - skipped,
            (Area){body.x, screen->note.y + NOTE_HEIGHT, body.width, 0});
    menu->escape = ACTION_GO_BACK;
    menu->is_sequence = true;
}

size_t board_screen_next_page(const BoardScreen *screen, const Client *client)
{
    return screen->end < row_count(client) ? screen->end : 0;
}

const char *board_screen_message(const Client *client)
{
    const Leaderboard *board = client_board(client);
    if (board->stage == ANSWER_MISSING)
        return "The server has not answered. It may be too old to keep a leaderboard.";
    if (board->stage != ANSWER_RECEIVED)
        return "Asking the server...";
    if (board->header.status == BOARD_NOT_KEPT)
        return "The server keeps no rounds of this game.";
    if (board->header.status != BOARD_READY)
        return "The server cannot read its records. Try again later, or tell its host.";
    return board->header.count > 0 ? "" : "No round is on this board yet.";
}

void board_screen_draw(const BoardScreen *screen, const DrawContext *context, const Client *client)
{
    panel_draw(context, screen->panel.area, "LEADERBOARD",
               "Up, down: choose      Left, right: change      Esc: back");
    const Leaderboard *board = client_board(client);
    Area row = screen->table, note = screen->note;
    if (board->stage == ANSWER_RECEIVED && (board->header.flags & TYPE_CHANGED_RULES))
        font_print(context->font, (Pixel){area_centre(note).x, note.y + note.height - 2},
                   (TextStyle){13, palette.notice, ALIGN_CENTRE, .max_width = (int)note.width},
                   "This game has the host's own rules.");
    const char *message = board_screen_message(client);
    if (message[0]) {
        TextStyle style = {17, palette.text, ALIGN_CENTRE, (int)row.width, .wraps = true};
        double height = font_height(context->font, style, "%s", message);
        font_print(context->font, pixel_offset(area_centre(row), 0, height / 2), style, "%s",
                   message);
        return;
    }
    row.height = BOARD_HEADINGS_HEIGHT;
    board_table_draw_headings(context, row);
    const Recorded *recorded = record_of_last_round(client_room(client));
    for (size_t i = screen->first; i < screen->end; i++) {
        row.y += row.height;
        row.height = board_table_row_height(context->viewport);
        board_table_draw_row(context, &board->rows[i], row,
                             recorded && recorded->round == board->rows[i].round);
    }
}
