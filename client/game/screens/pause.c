#include "client/game/screens/pause.h"

#include "client/game/menu/panel.h"
#include "client/game/platform/full_screen.h"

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

void pause_menu(Menu *menu, Preferences *preferences, Viewport viewport, PauseDesc desc)
{
    Area body = pause_panel(viewport).body;
    Area resume = row_at(body, 56), first = row_at(body, 124);
    Area row = row_at(body, 140 + preferences_height());
    Area room = desc.offers_invite ? column_of(row, 0, 2) : row, invite = column_of(row, 1, 2);
    Area settings = row_at(body, 140 + ROW_STEP + preferences_height());
    Area last = row_at(body, 140 + 2 * ROW_STEP + preferences_height());
    int columns = desc.offers_quit ? 2 : 1, column = 0;
    if (viewport_is_short(viewport)) {
        first = row_at(body, 40);
        first.width -= BUTTON_COLUMN + GAP;
        resume = room = invite =
            (Area){first.x + first.width + GAP, first.y, BUTTON_COLUMN, ROW_HEIGHT};
        room.y += ROW_STEP;
        invite.y += 2 * ROW_STEP;
        last = row_at(body, 40 + 3 * ROW_STEP);
        settings = column_of(last, column++, ++columns);
    }
    menu->escape = ACTION_RESUME;
    menu_add_button(menu, "resume", "RESUME", resume, ACTION_RESUME);
    add_preferences(menu, preferences, first);
    menu_add_button(menu, "room", desc.room->lobby.exists ? "ROOM" : "PLAYERS", room,
                    ACTION_OPEN_ROOM);
    if (desc.offers_invite)
        menu_add_button(menu, "invite", "INVITE", invite, ACTION_INVITE);
    menu_add_button(menu, "settings", "SETTINGS", settings, ACTION_OPEN_SETTINGS);
    menu_add_button(menu, "leave", desc.runs_server ? "END GAME" : "LEAVE",
                    column_of(last, column, columns), ACTION_LEAVE);
    if (desc.offers_quit)
        menu_add_button(menu, "quit", "QUIT", column_of(last, column + 1, columns), ACTION_QUIT);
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
