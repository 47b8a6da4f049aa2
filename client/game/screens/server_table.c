#include "client/game/screens/server_table.h"

#include "client/game/menu/panel.h"

enum {
    ROWS = 7,
    INSET = 6,
    ROW_STEP = 37,
    ROW_HEIGHT = 35,

    /* The columns' offsets in a row. Numbers are right-aligned to theirs, and words
     * left-aligned. */
    NAME_X = 12,
    ADDRESS_X = 212,
    ORIGIN_X = 408,
    PLAYERS_X = 548,
    PING_X = 624,
    COLUMN_GAP = 10,
    LOCK_WIDTH = 18,

    GOOD_PING_MS = 80,
    FAIR_PING_MS = 180,
};

static size_t rows_per_page(const ServerList *list)
{
    return list->count > ROWS ? ROWS - 1 : ROWS;
}

void server_table_turn_page(ServerTable *table)
{
    if (++table->page * rows_per_page(&table->list) >= table->list.count)
        table->page = 0;
}

static Area row_area(Area table, size_t nth)
{
    return (Area){table.x + INSET, table.y + INSET + (double)nth * ROW_STEP,
                  table.width - 2 * INSET, ROW_HEIGHT};
}

void server_table_draw(const ServerTable *table, Area area, const DrawContext *context)
{
    Font *font = context->font;
    Pixel at = {area.x + INSET, area.y - 4};
    TextStyle style = {.size = 15, .colour = palette.faint_text};
    font_print(font, pixel_offset(at, NAME_X, 0), style, "Recent and nearby servers");
    style.align = ALIGN_RIGHT;
    font_print(font, pixel_offset(at, PLAYERS_X, 0), style, "Players");
    font_print(font, pixel_offset(at, PING_X, 0), style, "Ping");
    draw_plate(context->canvas, area, palette.outline,
               colour_between(palette.outline, palette.empty, 0.5));
    if (table->list.count > 0)
        return;
    style.align = ALIGN_CENTRE;
    Pixel middle = {area.x + area.width / 2, area.y + area.height / 2 + 9};
    if (table->list.searches_lan) {
        font_print(font, pixel_offset(middle, 0, -14), style,
                   "Looking for servers on your network...");
        middle.y += 14;
    }
    font_print(font, middle, style, "The servers that you join will be listed here.");
}

static void draw_lock(const Canvas *canvas, Pixel corner)
{
    canvas_frame(canvas, (Area){corner.x + 2, corner.y, 8, 8}, 2, palette.faint_text);
    canvas_fill(canvas, (Area){corner.x, corner.y + 6, 12, 8}, palette.notice);
    canvas_fill(canvas, (Area){corner.x + 5, corner.y + 8, 2, 4}, palette.outline);
}

static void draw_figures(const ServerRow *row, Pixel at, Font *font)
{
    TextStyle style = {.size = 14, .colour = palette.faint_text, .align = ALIGN_RIGHT};
    static const char *const words[] = {[REPLY_AWAITED] = "asking...",
                                        [REPLY_NONE] = "no answer",
                                        [REPLY_NOT_EXPECTED] = "WebSocket"};
    if (row->reply != REPLY_RECEIVED) {
        font_print(font, pixel_offset(at, PING_X, 0), style, "%s", words[row->reply]);
        return;
    }
    style.colour = row->info.players < row->info.max_players ? palette.text : palette.fire;
    font_print(font, pixel_offset(at, PLAYERS_X, 0), style, "%u/%u", row->info.players,
               row->info.max_players);
    int ping_ms = (int)MAX(row->ping / MILLISECOND, 1);
    style.colour = ping_ms <= FAIR_PING_MS ? palette.notice : palette.fire;
    if (ping_ms <= GOOD_PING_MS)
        style.colour = palette.health;
    font_print(font, pixel_offset(at, PING_X, 0), style, "%d ms", ping_ms);
}

static void draw_row(const MenuItem *item, const DrawContext *context)
{
    const ServerRow *row = item->context;
    Font *font = context->font;
    Pixel at = {item->area.x, item->area.y + 26};
    TextStyle name = {.size = 15,
                      .colour = row->reply == REPLY_RECEIVED ? palette.text : palette.faint_text,
                      .max_width = ORIGIN_X - NAME_X - COLUMN_GAP};
    TextStyle small = {
        .size = 12, .colour = palette.faint_text, .max_width = ORIGIN_X - ADDRESS_X - COLUMN_GAP};
    if (row->info.name[0]) {
        name.max_width = ADDRESS_X - NAME_X - COLUMN_GAP - LOCK_WIDTH;
        font_print(font, pixel_offset(at, ADDRESS_X, -1), small, "%s", row->address);
    }
    font_print(font, pixel_offset(at, NAME_X, 0), name, "%s",
               row->info.name[0] ? row->info.name : row->address);
    if (row->info.has_password)
        draw_lock(context->canvas, pixel_offset(at, ADDRESS_X - LOCK_WIDTH - 2, -16));
    small.colour = row->recent ? palette.faint_text : palette.notice;
    font_print(font, pixel_offset(at, ORIGIN_X, -1), small, "%s", row->recent ? "recent" : "LAN");
    draw_figures(row, at, font);
}

void server_table_add_items(const ServerTable *table, Area area, Menu *menu)
{
    const ServerList *list = &table->list;
    size_t count = rows_per_page(list), first = table->page * count;
    for (size_t i = 0; i < count && first + i < list->count; i++) {
        const ServerRow *row = &list->rows[first + i];
        menu_add(menu, (MenuItem){menu_text(menu, "server_%zu", i + 1), row->address, ITEM_ROW,
                                  row_area(area, i), ACTION_PICK_SERVER, .draw = draw_row,
                                  .context = row});
    }
    if (count < ROWS)
        menu_add_button(menu, "more", "MORE SERVERS", row_area(area, count), ACTION_TURN_PAGE);
}

const ServerRow *server_table_row_of(const MenuItem *item)
{
    return item->draw == draw_row ? item->context : NULL;
}
