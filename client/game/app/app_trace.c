/* The trace's "screen" lines. */
#include "client/game/app/app.h"

static const char *const screen_names[] = {
    [SCREEN_TITLE] = "title",
    [SCREEN_SETTINGS] = "settings",
    [SCREEN_FORM] = "form",
    [SCREEN_CONNECTING] = "connecting",
    [SCREEN_PLAYING] = "playing",
    [SCREEN_PAUSE] = "pause",
    [SCREEN_RECONNECTING] = "reconnecting",
};

/* Of a password, the trace tells only whether there is one. */
static json_t *value_of(const MenuItem *item)
{
    if (item->field && item->field->masked)
        return json_boolean(item->field->text[0]);
    if (item->field)
        return json_string(item->field->text);
    return item->value ? json_integer(*item->value) : json_string(item->label);
}

static json_t *server_of(const ServerRow *row)
{
    static const char *const replies[] = {
        [REPLY_AWAITED] = "awaited", [REPLY_RECEIVED] = "heard", [REPLY_NONE] = "none"};
    if (!row)
        return NULL;
    return json_pack("{sb ss ss sI sI sb sf}", "recent", row->recent, "answer", replies[row->reply],
                     "name", row->info.name, "players", (json_int_t)row->info.players,
                     "max_players", (json_int_t)row->info.max_players, "password",
                     row->info.has_password, "ping_ms", (double)row->ping / MILLISECOND);
}

static json_t *items_of(const Menu *menu)
{
    json_t *items = json_object();
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        Area area = item->kind == ITEM_SLIDER ? slider_track(item->area) : item->area;
        json_object_set_new(items, item->name,
                            json_pack("{so? s[ffff] so*}", "value", value_of(item), "area", area.x,
                                      area.y, area.width, area.height, "server",
                                      server_of(item->server)));
    }
    return items;
}

static const char *message_of(const App *app)
{
    if (app->screen == SCREEN_RECONNECTING)
        return play_status(app->play)->text;
    return app->screen == SCREEN_FORM ? app->form.message.text : "";
}

void app_trace(App *app)
{
    const MenuItem *item = menu_focused(&app->menu);
    const char *focus = item ? item->name : NULL;
    bool changed = app->screen != app->traced_screen || focus != app->traced_focus;
    if (!trace_wants_screen(app->trace, changed, app->now))
        return;
    app->traced_screen = app->screen;
    app->traced_focus = focus;

    json_t *line =
        json_pack("{ss ss ss? so}", "type", "screen", "screen", screen_names[app->screen], "focus",
                  focus, "items", items_of(&app->menu));
    json_object_set_new(line, "message", json_string(message_of(app)));
    json_object_set_new(line, "full_screen", json_boolean(app->window->full_screen));
    json_object_set_new(line, "visible", json_boolean(window_is_visible(app->window)));
    json_object_set_new(line, "updates", json_integer((json_int_t)app->updates));
    json_object_set_new(line, "frames_drawn", json_integer((json_int_t)app->frames_drawn));
    json_object_set_new(line, "sounds", json_integer((json_int_t)sound_started(app->sound)));
    trace_screen(app->trace, line, app->now);
}
