#include "client/game/replay/replay_screens.h"

#include "client/game/dialogs/parts.h"
#include "client/game/menu/menu_draw.h"
#include "client/game/platform/full_screen.h"
#include "client/game/unicode/bidi.h"

enum { PADDING = 14, FIGURE_WIDTH = 90, MESSAGE_HEIGHT = 96 };

static void draw_saved_replay(const MenuItem *item, const DrawContext *context)
{
    const SavedReplay *replay = item->context;
    Area area = area_around(area_centre(item->area), item->area.width - 2 * PADDING, 20);
    Problem size;
    problem_set(&size, "%.0f KB", SDL_ceil((double)replay->size / 1000));
    print_within(context->font, area, (TextStyle){14, palette.faint_text, .align = ALIGN_RIGHT},
                 size.text);
    area.width -= FIGURE_WIDTH;
    print_within(context->font, area, (TextStyle){.size = 16, .colour = palette.text}, item->label);
}

static ListPanel list_menu(const ReplayScreens *screens, Menu *menu, Viewport viewport)
{
    ListPanelDesc desc = {
        .heading = "REPLAYS",
        .width = 680,
        .row_height = LIST_ROW_HEIGHT,
        .rows = screens->saved.count,
        .least_rows = 4,
        .first = screens->first,
        .buttons = {{"folder", "OPEN FOLDER", ACTION_SHOW_REPLAY_FOLDER},
                    {"back", "BACK", ACTION_OPEN_TITLE}},
    };
    ListPanel list = list_panel_place(viewport, &desc);
    for (size_t row = list.first; row < list.end; row++) {
        const SavedReplay *replay = &screens->saved.items[row];
        menu_add(menu, (MenuItem){menu_text(menu, "replay:%zu", row + 1), replay->title, ITEM_ROW,
                                  list_panel_row(&list, row), ACTION_PICK_REPLAY,
                                  .draw = draw_saved_replay, .context = replay, .index = row});
    }
    list_panel_add_buttons(&list, menu);
    menu->is_grid = true;
    return list;
}

static ListPanel viewer_menu_of(const ReplayScreens *screens, Menu *menu, Preferences *preferences,
                                Viewport viewport)
{
    MenuItem rows[] = {
        {"resume", "RESUME", ITEM_BUTTON, .action = ACTION_RESUME_REPLAY},
        {"volume", "Volume", ITEM_SLIDER, .value = &preferences->volume_percent},
        {"full_screen", "Full screen", ITEM_SWITCH, .value = &preferences->full_screen},
    };
    ListPanelDesc desc = {
        .heading = "REPLAY",
        .width = 480,
        .row_height = LIST_ROW_HEIGHT,
        .rows = COUNT_OF(rows) - !full_screen_is_available(),
        .has_no_note = true,
        .buttons = {{"settings", "SETTINGS", ACTION_OPEN_SETTINGS},
                    {"leave", screens->is_page ? "JOIN GAME" : "CLOSE", ACTION_CLOSE_REPLAY}},
    };
    ListPanel list = list_panel_place(viewport, &desc);
    for (size_t row = 0; row < MIN(list.end, COUNT_OF(rows)); row++) {
        rows[row].area = list_panel_row(&list, row);
        menu_add(menu, rows[row]);
    }
    list_panel_add_buttons(&list, menu);
    menu->escape = ACTION_RESUME_REPLAY;
    return list;
}

/* A panel with a message in place of rows. */
static ListPanel message_menu(ReplayScreen screen, Menu *menu, Viewport viewport)
{
    static const ListPanelDesc descs[] = {
        [REPLAY_LOADING] = {"REPLAY", .buttons = {{"cancel", "CANCEL", ACTION_CLOSE_REPLAY}}},
        [REPLAY_FAILED] = {"NO REPLAY", .buttons = {{"retry", "TRY AGAIN", ACTION_RETRY_REPLAY},
                                                    {"leave", "JOIN GAME", ACTION_CLOSE_REPLAY}}},
        [REPLAY_QUESTION] = {"LEAVE THE GAME?",
                             .buttons = {{"watch", "WATCH", ACTION_LEAVE_FOR_REPLAY},
                                         {"stay", "STAY", ACTION_RESUME}}},
    };
    ListPanelDesc desc = descs[screen];
    desc.width = 600;
    desc.row_height = viewport_is_narrow(viewport) ? MESSAGE_HEIGHT : MESSAGE_HEIGHT / 2;
    ListPanel list = list_panel_place(viewport, &desc);
    list_panel_add_buttons(&list, menu);
    return list;
}

void replay_screens_menu(ReplayScreens *screens, ReplayScreen screen, Menu *menu,
                         Preferences *preferences, Viewport viewport)
{
    if (screen == REPLAY_VIEWER)
        viewer_menu(screens->viewer, menu);
    else if (screen == REPLAY_LIST)
        screens->list = list_menu(screens, menu, viewport);
    else if (screen == REPLAY_MENU)
        screens->list = viewer_menu_of(screens, menu, preferences, viewport);
    else
        screens->list = message_menu(screen, menu, viewport);
}

/* It takes the place of the rows, and of the note too unless `keeps_note`. */
static void draw_message(const ListPanel *list, const DrawContext *context, const char *text,
                         bool keeps_note)
{
    Area area = list->panel.body;
    area.height = (keeps_note ? list->note.y : list->footer.y - PADDING) - area.y;
    TextStyle style = {17, palette.text, ALIGN_CENTRE, (int)area.width, .wraps = true};
    double spare = MAX(area.height - font_height(context->font, style, "%s", text), 0);
    area.y += spare / 2;
    area.height += 1 - spare;
    print_fitted(context->font, area, style, text);
}

static void draw_list(const ReplayScreens *screens, const DrawContext *context)
{
    Problem note;
    problem_set(&note, "They are kept in " BIDI_ISOLATED ". Drop any other on this window.",
                screens->folder);
    list_panel_draw(&screens->list, context, note.text, screens->message.text);
    if (screens->saved.count == 0)
        draw_message(&screens->list, context,
                     "You have no replays yet. RECORD, in the menu of any game, makes one.", true);
}

void replay_screens_draw(const ReplayScreens *screens, ReplayScreen screen, const Menu *menu,
                         const DrawContext *context)
{
    if (screen == REPLAY_VIEWER) {
        viewer_draw_controls(screens->viewer, menu, context);
        return;
    }
    if (screen == REPLAY_LIST)
        draw_list(screens, context);
    else
        list_panel_draw(&screens->list, context, "", "");
    if (screen != REPLAY_LIST && screen != REPLAY_MENU)
        draw_message(&screens->list, context, screens->message.text, false);
    menu_draw(menu, context);
}
