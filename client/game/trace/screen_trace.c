#include "client/game/trace/screen_trace.h"

#include "client/game/trace/community_json.h"
#include "client/game/trace/replay_json.h"
#include "client/game/trace/trace_json.h"
#include "common/base/text.h"

#include <string.h>

static const char *const screen_names[] = {
    [SCREEN_TITLE] = "title",
    [SCREEN_SETTINGS] = "settings",
    [SCREEN_FORM] = "form",
    [SCREEN_CONNECTING] = "connecting",
    [SCREEN_PLAYING] = "playing",
    [SCREEN_PAUSE] = "pause",
    [SCREEN_RECONNECTING] = "reconnecting",
    [SCREEN_INVITE] = "invite",
    [SCREEN_REPLAY_LIST] = "replay_list",
    [SCREEN_REPLAY_LOADING] = "replay_loading",
    [SCREEN_REPLAY_FAILED] = "replay_failed",
    [SCREEN_REPLAY_QUESTION] = "replay_question",
    [SCREEN_REPLAY] = "replay",
    [SCREEN_REPLAY_MENU] = "replay_menu",
    [SCREEN_SETUP] = "setup",
    [SCREEN_ROOM_LIST] = "room_list",
    [SCREEN_NEW_ROOM] = "new_room",
    [SCREEN_ROOM_ENTRY] = "room_entry",
    [SCREEN_ROOM] = "room",
    [SCREEN_PLAYERS] = "players",
    [SCREEN_MODERATION] = "moderation",
    [SCREEN_LEADERBOARD] = "leaderboard",
    [SCREEN_GREETING] = "greeting",
};

/* For a password, the trace says only whether there is one. */
static json_t *value_of(const MenuItem *item)
{
    if (item->field && item->field->masked)
        return json_boolean(item->field->text[0]);
    if (item->field)
        return json_string(item->field->text);
    if (item->kind == ITEM_CHOICE)
        return json_string(item->choices[*item->value]);
    return item->value ? json_integer(*item->value) : json_string(item->label);
}

static json_t *server_of(const ServerRow *row)
{
    static const char *const replies[] = {[REPLY_AWAITED] = "awaited",
                                          [REPLY_RECEIVED] = "heard",
                                          [REPLY_NONE] = "none",
                                          [REPLY_NOT_EXPECTED] = "not_expected"};
    if (!row)
        return NULL;
    return json_pack("{sb ss ss sI sI sb sf}", "recent", row->recent, "answer", replies[row->reply],
                     "name", row->info.name, "players", (json_int_t)row->info.players,
                     "max_players", (json_int_t)row->info.max_players, "password",
                     row->info.has_password, "ping_ms", (double)row->ping / MILLISECOND);
}

static json_t *items_of(const Menu *menu, const Letterbox *overlay)
{
    json_t *items = json_object();
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        Area area = item->kind == ITEM_SLIDER ? slider_track(item->area) : item->area;
        json_object_set_new(items, item->name,
                            json_pack("{so? s[ffff] so so* so*}", "value", value_of(item), "area",
                                      area.x, area.y, area.width, area.height, "window_area",
                                      trace_json_window_area(overlay, area), "server",
                                      server_of(server_table_row_of(item)), "disabled",
                                      item->disabled ? json_true() : NULL));
    }
    return items;
}

static const char *message_of(const ScreenReport *report)
{
    if (report->ui->screen == SCREEN_RECONNECTING)
        return ui_status_text(report->ui, report->status);
    if (report->ui->screen == SCREEN_SETTINGS)
        return report->ui->settings.message;
    if (report->ui->screen == SCREEN_INVITE)
        return report->ui->invite.link.text;
    if (report->ui->screen == SCREEN_LEADERBOARD)
        return board_screen_message(report->ui->rooms.client);
    if (report->ui->screen >= SCREEN_REPLAY_LIST && report->ui->screen <= SCREEN_REPLAY_QUESTION)
        return report->ui->replays.message.text;
    if (report->ui->screen >= SCREEN_SETUP)
        return report->ui->rooms.message.text;
    return report->ui->screen == SCREEN_FORM ? report->ui->form.message.text : "";
}

static void put_bests(json_t *line, const Ui *ui)
{
    const Dialog *dialog = &ui->dialog;
    if (ui->screen == SCREEN_SETUP)
        json_object_set_new(line, "note",
                            json_string(setup_note(&ui->rooms.forms, dialog->bests).text));
    else if (dialog_is_open(dialog) && dialog->frame->dialog == DIALOG_RESULTS)
        json_object_set_new(
            line, "note",
            json_string(
                best_keeper_verdict(dialog->bests, &dialog->frame->room->campaign.status).text));
}

static void put_community(json_t *line, const Ui *ui)
{
    const RoomScreens *rooms = &ui->rooms;
    const TextPage *page = &rooms->greeting.page;
    if (ui->screen == SCREEN_NEW_ROOM)
        json_object_set_new(line, "note",
                            json_string(new_room_note(&rooms->forms, &ui->menu).text));
    else if (ui->screen == SCREEN_MODERATION)
        json_object_set_new(
            line, "note",
            json_string(moderation_form_note(&rooms->moderation, client_room(rooms->client)).text));
    else if (ui->screen == SCREEN_GREETING)
        json_object_set_new(line, "note",
                            json_stringn(page->start, (size_t)(page->end - page->start)));
    else if (ui->screen == SCREEN_LEADERBOARD)
        json_object_set_new(
            line, "rows",
            community_json_rows(client_board(rooms->client), rooms->board.first, rooms->board.end));
}

void screen_trace_update(ScreenTrace *screen_trace, const ScreenReport *report, Micros now)
{
    screen_trace->updates++;
    const Ui *ui = report->ui;
    const MenuItem *item = menu_focused(&ui->menu);
    const char *focus = item ? item->name : "";
    bool changed = ui->screen != screen_trace->screen || strcmp(focus, screen_trace->focus) != 0;
    if (!trace_wants_screen(screen_trace->trace, changed, now))
        return;
    screen_trace->screen = ui->screen;
    text_copy(screen_trace->focus, sizeof screen_trace->focus, focus);

    json_t *line =
        json_pack("{ss ss ss? so}", "type", "screen", "screen", screen_names[ui->screen], "focus",
                  item ? focus : NULL, "items", items_of(&ui->menu, report->overlay));
    json_object_set_new(line, "message", json_string(message_of(report)));
    json_object_set_new(line, "toast", json_string(toast_text(&ui->toast, now)));
    json_object_set_new(line, "recording", json_boolean(ui->is_recording));
    if (ui->replays.viewer)
        json_object_set_new(line, "replay", replay_json_of(ui->replays.viewer));
    put_bests(line, ui);
    put_community(line, ui);
    if (dialog_is_open(&ui->dialog))
        json_object_set_new(line, "armed", json_boolean(ui->dialog.armed));
    json_object_set_new(line, "full_screen", json_boolean(report->full_screen));
    json_object_set_new(line, "visible", json_boolean(report->visible));
    json_object_set_new(line, "touch", json_boolean(ui->viewport.touch));
    json_object_set_new(line, "gamepad", json_boolean(device_is_pad(ui->device)));
    json_object_set_new(line, "on_screen_keyboard", json_boolean(report->keyboard->open));
    json_object_set_new(line, "updates", json_integer((json_int_t)screen_trace->updates));
    json_object_set_new(line, "frames_drawn", json_integer((json_int_t)report->frames_drawn));
    json_object_set_new(line, "sounds", json_integer((json_int_t)report->sounds_started));
    trace_screen(screen_trace->trace, line, now);
}
