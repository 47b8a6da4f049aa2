#include "client/game/screens/ui.h"

#include "client/game/menu/identity_copy.h"
#include "client/game/menu/menu_draw.h"
#include "client/game/rooms/lobby_bar.h"
#include "client/game/screens/link_advice.h"
#include "client/game/screens/link_form.h"
#include "client/game/screens/pause.h"
#include "client/game/screens/title.h"
#include "client/game/screens/waiting.h"

void ui_init(Ui *ui, const LaunchSettings *settings, const JoinRequest *request,
             Preferences *preferences, Font *font)
{
    ui->preferences = preferences;
    ui->font = font;
    ui->rooms.greeting.font = font;
    ui->replays.is_page = settings->fixed_server;
    ui->settings = (SettingsScreen){.preferences = preferences, .fingerprint = ui->fingerprint};
    ui->fingerprint[0] = '\0';
    if (settings->has_identity)
        player_key_fingerprint(settings->identity.public_key, ui->fingerprint);
    form_init(&ui->form, settings, request);
}

static PauseDesc pause_desc_of(const Ui *ui)
{
    return (PauseDesc){client_room(ui->rooms.client), !ui->form.fixed_server, ui->runs_server,
                       !ui->is_solo, ui->is_recording};
}

static ReplayScreen replay_screen_of(const Ui *ui)
{
    _Static_assert(SCREEN_REPLAY_MENU - SCREEN_REPLAY_LIST == REPLAY_MENU, "they are in one order");
    return (ReplayScreen)(ui->screen - SCREEN_REPLAY_LIST);
}

static void fill_menu(Ui *ui)
{
    Menu *menu = &ui->menu;
    menu_begin_layout(menu);
    switch (ui->screen) {
    case SCREEN_TITLE:
        title_menu(menu);
        break;
    case SCREEN_SETTINGS:
        settings_screen_menu(&ui->settings, menu, ui->viewport, ui->device);
        break;
    case SCREEN_FORM:
        if (ui->form.fixed_server)
            link_form_menu(menu, &ui->form, ui->font, ui->viewport);
        else
            form_menu(menu, &ui->form);
        break;
    case SCREEN_CONNECTING:
    case SCREEN_RECONNECTING:
        waiting_menu(menu, ui->screen == SCREEN_RECONNECTING, ui->viewport);
        break;
    case SCREEN_PAUSE:
        pause_menu(menu, ui->preferences, ui->viewport, pause_desc_of(ui));
        break;
    case SCREEN_PLAYING:
        if (dialog_is_open(&ui->dialog))
            dialog_menu(&ui->dialog, menu);
        else if (ui->frame)
            lobby_bar_menu(menu, ui->frame, !ui->is_solo, ui->dialog.links_replays);
        break;
    case SCREEN_INVITE:
        invite_menu(menu, ui->viewport, ACTION_COPY_LINK, ACTION_RESUME);
        break;
    default:
        ui->rooms.settings.is_solo = ui->is_solo;
        if (screen_is_for_replays(ui->screen))
            replay_screens_menu(&ui->replays, replay_screen_of(ui), menu, ui->preferences,
                                ui->viewport);
        else
            room_screens_menu(&ui->rooms, ui->screen, menu, &ui->form.name, ui->viewport, ui->now);
        break;
    }
    menu_end_layout(menu);
}

void ui_show(Ui *ui, Screen screen)
{
    ui->screen = screen;
    settings_screen_reset(&ui->settings);
    ui->rooms.first = 0;
    ui->rooms.players.removal = (LobbyRequest){0};
    menu_reset(&ui->menu);
    fill_menu(ui);
}

void ui_lay_out(Ui *ui, Viewport viewport)
{
    ui->viewport = viewport;
    fill_menu(ui);
}

const TextField *ui_focused_field(const Ui *ui)
{
    const MenuItem *item = menu_focused(&ui->menu);
    return item ? item->field : NULL;
}

bool ui_takes_from_play(const Ui *ui, const SDL_Event *event, const Letterbox *letterbox)
{
    return dialog_is_open(&ui->dialog) ? dialog_takes(&ui->dialog, &ui->menu, event)
                                       : menu_takes_pointer(&ui->menu, event, letterbox);
}

MenuAction ui_handle(Ui *ui, const SDL_Event *event, const Letterbox *letterbox)
{
    if (ui->screen == SCREEN_PLAYING && dialog_is_open(&ui->dialog))
        return dialog_handle(&ui->dialog, &ui->menu, event);
    if (ui->screen == SCREEN_REPLAY)
        return viewer_handle(ui->replays.viewer, &ui->menu, event) ? ACTION_OPEN_REPLAY_MENU
                                                                   : ACTION_NONE;
    if (ui->screen == SCREEN_SETTINGS)
        return settings_screen_handle(&ui->settings, &ui->menu, event, letterbox);
    MenuAction action = menu_handle(&ui->menu, event, letterbox);
    if (action == ACTION_PICK_SERVER) {
        menu_focus_on(&ui->menu,
                      form_pick_server(&ui->form, server_table_row_of(menu_activated(&ui->menu))));
    } else if (action == ACTION_TURN_PAGE) {
        server_table_turn_page(&ui->form.servers);
        form_list_servers(&ui->form, &ui->menu);
        menu_focus_on(&ui->menu, "more");
    } else if (action == ACTION_COPY_IDENTITY) {
        problem_set(&ui->form.message, "%s Send it to the host, and then try again.",
                    identity_copy(ui->fingerprint).text);
    }
    return action;
}

Area ui_logo_area(const Ui *ui)
{
    if (ui->screen == SCREEN_FORM && ui->form.fixed_server)
        return link_form_logo(&ui->form, ui->font, ui->viewport);
    return ui->screen == SCREEN_TITLE ? area_around(TITLE_LOGO_CENTRE, CANVAS_WIDTH, 200)
                                      : (Area){0};
}

const char *ui_status_text(const Ui *ui, const ClientStatus *status)
{
    if (!status)
        return "";
    return ui->form.fixed_server ? link_advice_cause(status->reason, status->text) : status->text;
}

void ui_draw(const Ui *ui, const DrawContext *context, const JoinRequest *request,
             const ClientStatus *status)
{
    switch (ui->screen) {
    case SCREEN_TITLE:
        title_draw(context);
        break;
    case SCREEN_SETTINGS:
        settings_screen_draw(&ui->settings, &ui->menu, context);
        return;
    case SCREEN_FORM:
        (ui->form.fixed_server ? link_form_draw : form_draw)(&ui->form, context);
        break;
    case SCREEN_CONNECTING:
    case SCREEN_RECONNECTING:
        waiting_draw(context, ui->runs_server ? NULL : join_request_address(request).text, status,
                     ui_status_text(ui, status));
        break;
    case SCREEN_PAUSE:
        pause_draw(context, ui->fingerprint, pause_desc_of(ui));
        break;
    case SCREEN_PLAYING:
        if (dialog_is_open(&ui->dialog))
            dialog_draw(&ui->dialog, &ui->menu);
        else
            lobby_bar_draw(&ui->menu, context, &ui->preferences->bindings);
        return;
    case SCREEN_INVITE:
        invite_draw(context, &ui->invite);
        break;
    default:
        if (screen_is_for_replays(ui->screen))
            replay_screens_draw(&ui->replays, replay_screen_of(ui), &ui->menu, context);
        else
            room_screens_draw(&ui->rooms, ui->screen, &ui->menu, context);
        return;
    }
    menu_draw(&ui->menu, context);
}
