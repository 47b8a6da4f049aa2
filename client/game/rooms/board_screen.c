#include "client/game/rooms/board_screen.h"

#include "client/game/gfx/shapes.h"
#include "client/game/rooms/board_table.h"
#include "client/game/view/community_view.h"

#include <math.h>

enum { WIDTH = 960, GAP = 4, SCREEN_MARGIN = 8, STEP = TOUCH_TARGET + GAP, NOTE_HEIGHT = 20 };
enum { ROW_GAP = 2, WATCH_WIDTH = 80 };

/* The choices that share a row have widths in this ratio. */
static const double choice_weights[BOARD_PARTS] = {5, 5, 4, 4.6, 5};

typedef struct ChoiceRows {
    int count, of_part[BOARD_PARTS];
} ChoiceRows;

static const ChoiceRows one_row = {1, {0}}, two_wide_rows = {2, {0, 0, 1, 1, 1}};
static const ChoiceRows two_narrow_rows = {2, {0, 0, 1, 1, 0}}, three_rows = {3, {0, 1, 2, 2, 0}};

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

static const ChoiceRows *rows_for(const MenuItem items[BOARD_PARTS], Viewport viewport)
{
    bool has_map = items[BOARD_MAP].name;
    if (viewport_is_narrow(viewport))
        return has_map ? &three_rows : &two_narrow_rows;
    return has_map && (items[BOARD_DAY].name || viewport.width < WIDTH) ? &two_wide_rows : &one_row;
}

static void add_choices(Menu *menu, const MenuItem items[BOARD_PARTS], const ChoiceRows *rows,
                        Area first_row)
{
    for (int row = 0; row < rows->count; row++) {
        double total = 0;
        for (BoardPart part = 0; part < BOARD_PARTS; part++)
            total += items[part].name && rows->of_part[part] == row ? choice_weights[part] : 0;
        Area area = {first_row.x, first_row.y + row * STEP, 0, 0};
        for (BoardPart part = 0; part < BOARD_PARTS; part++) {
            if (!items[part].name || rows->of_part[part] != row)
                continue;
            area.width = (first_row.width + GAP) * choice_weights[part] / total - GAP;
            add_row(menu, &items[part], 1, area);
            area.x += area.width + GAP;
        }
    }
}

static bool has_replay(const BoardScreen *screen, const BoardRow *row)
{
    return screen->links_replays && row->replay[0];
}

/* A row with a button must be tall enough for a finger. */
static void size_rows(BoardScreen *screen, const Client *client, Viewport viewport)
{
    screen->row_height = board_table_row_height(viewport);
    screen->watch_width = 0;
    for (size_t i = 0; i < row_count(client); i++)
        if (has_replay(screen, &client_board(client)->rows[i]))
            screen->watch_width = viewport_is_narrow(viewport) ? TOUCH_TARGET : WATCH_WIDTH;
    if (screen->watch_width > 0 && viewport.touch)
        screen->row_height = TOUCH_TARGET + ROW_GAP;
}

static void draw_watch_button(const MenuItem *item, const DrawContext *context)
{
    Pixel centre = area_centre(item->area);
    if (item->area.width < WATCH_WIDTH) {
        shape_triangle(context->canvas, centre, 22, 1, palette.flame);
        return;
    }
    shape_triangle(context->canvas, (Pixel){item->area.x + 14, centre.y}, 14, 1, palette.flame);
    TextStyle style = {14, palette.text, .max_width = WATCH_WIDTH - 28};
    font_print(context->font, (Pixel){item->area.x + 25, centre.y + font_line_height(style) / 2},
               style, "%s", item->label);
}

static void add_watch_buttons(const BoardScreen *screen, Menu *menu, const Client *client)
{
    Area area = {screen->table.x + screen->table.width - screen->watch_width,
                 screen->table.y + BOARD_HEADINGS_HEIGHT, screen->watch_width,
                 screen->row_height - ROW_GAP};
    for (size_t i = screen->first; i < screen->end; i++) {
        const BoardRow *row = &client_board(client)->rows[i];
        if (has_replay(screen, row))
            menu_add(menu, (MenuItem){menu_text(menu, "replay:%zu", i + 1), "Watch", ITEM_ROW, area,
                                      ACTION_OPEN_REPLAY_LINK, .draw = draw_watch_button,
                                      .context = row->replay});
        area.y += screen->row_height;
    }
}

void board_screen_menu(BoardScreen *screen, Menu *menu, const Client *client, size_t first,
                       Viewport viewport)
{
    MenuItem items[BOARD_PARTS];
    board_choice_items(&screen->choice, menu, client, items);
    const ChoiceRows *choice_rows = rows_for(items, viewport);
    double margin = viewport_is_short(viewport) ? GAP : 2 * GAP;
    double choices = margin + choice_rows->count * STEP;
    double fixed = choices + BOARD_HEADINGS_HEIGHT + NOTE_HEIGHT + TOUCH_TARGET + margin + GAP;
    size_rows(screen, client, viewport);
    double row_height = screen->row_height;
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
    add_choices(menu, items, choice_rows, (Area){body.x, body.y + margin, body.width, 0});
    add_watch_buttons(screen, menu, client);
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
    row.width -= screen->watch_width > 0 ? screen->watch_width + ROW_GAP : 0;
    board_table_draw_headings(context, row);
    const Recorded *recorded = record_of_last_round(client_room(client));
    for (size_t i = screen->first; i < screen->end; i++) {
        row.y += row.height;
        row.height = screen->row_height;
        board_table_draw_row(context, &board->rows[i], row,
                             recorded && recorded->round == board->rows[i].round);
    }
}
