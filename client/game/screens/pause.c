#include "client/game/screens/pause.h"

#include "client/game/menu/panel.h"
#include "client/game/platform/full_screen.h"
#include "client/game/view/community_view.h"

enum { WIDTH = 480, ROW_HEIGHT = 44, ROW_STEP = 52, GAP = 12, BUTTON_COLUMN = 200 };

static const char hints[] = "Arrows: choose, adjust      Enter: select      Esc: back";

static double preferences_height(void)
{
    return (full_screen_is_available() ? 3 : 2) * ROW_STEP;
}

/* A short viewport has the buttons beside the preferences, and not above and below them. */
static Panel pause_panel(Viewport viewport)
{
    if (viewport_is_short(viewport))
        return panel_place(viewport, 624, 48 + 4 * ROW_STEP, 0);
    return panel_place(viewport, WIDTH, 208 + 2 * ROW_STEP + preferences_height(), 7);
}

static Area row_at(Area body, double down)
{
    return (Area){body.x, body.y + down, body.width, ROW_HEIGHT};
}

static void add_preferences(Menu *menu, Preferences *preferences, Area row)
{
    menu_add(menu, (MenuItem){"volume", "Volume", ITEM_SLIDER, row,
                              .value = &preferences->volume_percent});
    row.y += ROW_STEP;
    menu_add(menu,
             (MenuItem){"shake", "Screen shake", ITEM_SWITCH, row, .value = &preferences->shake});
    row.y += ROW_STEP;
    if (full_screen_is_available())
        menu_add(menu, (MenuItem){"full_screen", "Full screen", ITEM_SWITCH, row,
                                  .value = &preferences->full_screen});
}

static Area column_of(Area row, int index, int count)
{
    double step = (row.width + GAP) / count;
    return (Area){row.x + index * step, row.y, step - GAP, row.height};
}

/* Shares a row equally among the buttons that have a name. */
static void add_buttons(Menu *menu, const MenuItem *items, size_t count, Area row)
{
    int columns = 0, column = 0;
    for (size_t i = 0; i < count; i++)
        columns += items[i].name != NULL;
    for (size_t i = 0; i < count; i++)
        if (items[i].name)
            menu_add_button(menu, items[i].name, items[i].label, column_of(row, column++, columns),
                            items[i].action);
}

void pause_menu(Menu *menu, Preferences *preferences, Viewport viewport, PauseDesc desc)
{
    bool has_greeting = community_state_news(&desc.room->community)->greeting[0];
    const MenuItem buttons[] = {
        {"room", desc.room->lobby.exists ? "ROOM" : "PLAYERS", .action = ACTION_OPEN_ROOM},
        {desc.offers_invite ? "invite" : NULL, "INVITE", .action = ACTION_INVITE},
        {room_keeps_rounds(desc.room) ? "leaderboard" : NULL, "TOP 10",
         .action = ACTION_OPEN_LEADERBOARD},
        {has_greeting ? "greeting" : NULL, "WELCOME", .action = ACTION_OPEN_GREETING},
        {"settings", "SETTINGS", .action = ACTION_OPEN_SETTINGS},
        {"record", desc.is_recording ? "STOP REC" : "RECORD", .action = ACTION_TOGGLE_RECORDING},
        {"leave", desc.runs_server ? "END GAME" : "LEAVE", .action = ACTION_LEAVE},
        {desc.offers_quit ? "quit" : NULL, "QUIT", .action = ACTION_QUIT},
    };
    Area body = pause_panel(viewport).body;
    menu->escape = ACTION_RESUME;
    if (viewport_is_short(viewport)) {
        Area first = row_at(body, 40);
        first.width -= BUTTON_COLUMN + GAP;
        Area side = {first.x + first.width + GAP, first.y, BUTTON_COLUMN, ROW_HEIGHT};
        menu_add_button(menu, "resume", "RESUME", side, ACTION_RESUME);
        add_preferences(menu, preferences, first);
        for (size_t i = 0; i < 2; i++) {
            side.y += ROW_STEP;
            add_buttons(menu, buttons + i, 1, side);
        }
        add_buttons(menu, buttons + 2, COUNT_OF(buttons) - 2, row_at(body, 40 + 3 * ROW_STEP));
        return;
    }
    double down = 140 + preferences_height();
    menu_add_button(menu, "resume", "RESUME", row_at(body, 56), ACTION_RESUME);
    add_preferences(menu, preferences, row_at(body, 124));
    add_buttons(menu, buttons, 3, row_at(body, down));
    size_t third_row = has_greeting ? 5 : 6;
    add_buttons(menu, buttons + 3, third_row - 3, row_at(body, down + ROW_STEP));
    add_buttons(menu, buttons + third_row, COUNT_OF(buttons) - third_row,
                row_at(body, down + 2 * ROW_STEP));
}

void pause_draw(const DrawContext *context, const char *fingerprint, PauseDesc desc)
{
    Viewport viewport = context->viewport;
    Panel panel = pause_panel(viewport);
    panel_draw(context, panel.area, "MENU", hints);
    panel_draw_identity(context, panel, fingerprint);
    const LobbyState *lobby = &desc.room->lobby;
    const char *state = "The game goes on: you can be hit.";
    if (lobby_state_is_open(lobby))
        state = "Nothing can hurt you in the lobby.";
    else if (lobby_state_may_pause(lobby, desc.room->own_number))
        state = "The game is paused.";
    TextStyle style = {.size = 15, .colour = palette.notice, .align = ALIGN_CENTRE};
    Pixel at = {viewport.width / 2, panel.body.y + (viewport_is_short(viewport) ? 30 : 38)};
    font_print(context->font, at, style, "%s", state);
}
