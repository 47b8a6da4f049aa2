#include "client/game/app/app.h"

#include "client/game/app/device.h"
#include "client/game/app/play_session.h"
#include "client/game/app/server_browser.h"
#include "client/game/app/user_preferences.h"
#include "client/game/menu/on_screen_keyboard.h"
#include "client/game/platform/text_input.h"
#include "client/game/trace/screen_trace.h"
#include "client/game/world/title_scene.h"
#include "common/base/text.h"

#include <stdio.h>
#include <stdlib.h>

struct App {
    const LaunchSettings *settings;
    Window *window;
    Sound *sound;
    TitleScene *title_scene;
    UserPreferences preferences;
    Devices devices;
    OnScreenKeyboard keyboard;
    Ui ui;
    Screen before_settings;
    ServerBrowser browser;
    PlaySession session;
    ScreenTrace screen_trace;

    /* What the platform was last told is being typed in. */
    const TextField *typed_field;
    bool typed_chat;
    bool wants_keyboard; /* that field has been tapped since */

    Micros now;
    Micros shooting_until;  /* a click before this is taken for a shot, and not for a menu choice */
    bool joining_at_launch; /* the launch settings named a server, and it has not let us in yet */
    bool failed, done;
};

static void apply_preferences(App *app)
{
    sound_apply_preferences(app->sound, &app->preferences.current);
    window_apply_preferences(app->window, &app->preferences.current);
}

static void show(App *app, Screen screen)
{
    ui_show(&app->ui, screen);
    if (app->session.play)
        play_reset_input(app->session.play);
    window_set_aiming(app->window, screen == SCREEN_PLAYING);
    /* Saving here, and not at each change, keeps a dragged slider from waiting on the disk. */
    user_preferences_save(&app->preferences);
}

static void show_form(App *app, const char *focus)
{
    show(app, SCREEN_FORM);
    menu_focus_on(&app->ui.menu, focus);
}

static void join(App *app, const JoinRequest *request)
{
    form_set_message(&app->ui.form, "");
    play_session_begin(&app->session, request, app->now);
    show(app, SCREEN_CONNECTING);
}

static void leave(App *app, const char *focus)
{
    play_session_end(&app->session, app->now);
    app->joining_at_launch = false;
    show_form(app, focus);
}

/* A saved place brings its own name. */
static JoinRequest first_request(const LaunchSettings *settings)
{
    JoinRequest request = settings->request;
    if (settings->has_place) {
        text_copy(request.name, sizeof request.name, settings->place.name);
        request.spectate = settings->place.spectate;
    }
    return request;
}

static void start(App *app, const JoinRequest *request)
{
    const LaunchSettings *settings = app->settings;
    if (settings->fixed_server ? request->name[0] : settings->has_address)
        join(app, request);
    else if (settings->fixed_server)
        show_form(app, "name");
    else
        show(app, SCREEN_TITLE);
}

App *app_create(Platform *platform, const LaunchSettings *settings, Window *window, Trace *trace,
                Micros now)
{
    App *app = allocate(1, sizeof *app);
    app->settings = settings;
    app->window = window;
    app->sound = sound_open();
    app->title_scene = title_scene_create(&window->canvas);
    app->now = now;
    app->joining_at_launch = settings->has_address && !settings->fixed_server;

    Preferences *preferences = &app->preferences.current;
    user_preferences_init(&app->preferences, platform, &settings->preferences);
    JoinRequest request = first_request(settings);
    window->touch = settings->starts_with_touch;
    devices_open(&app->devices, settings->starts_with_touch);
    ui_init(&app->ui, settings, &request, preferences, window->font);
    ui_lay_out(&app->ui, window_viewport(window));
    app->browser = (ServerBrowser){.platform = platform, .preferences = preferences};
    app->screen_trace = (ScreenTrace){.trace = trace};
    play_session_init(&app->session, platform,
                      (PlayDesc){settings, preferences, window, app->sound, trace, &app->devices});

    apply_preferences(app);
    start(app, &request);
    return app;
}

void app_destroy(App *app)
{
    play_session_end(&app->session, app->now);
    server_browser_stop(&app->browser);
    user_preferences_save(&app->preferences);
    title_scene_destroy(app->title_scene);
    sound_close(app->sound);
    devices_close(&app->devices);
    free(app);
}

bool app_is_done(const App *app)
{
    return app->done;
}

ExitCode app_exit_code(const App *app)
{
    return app->failed ? EXIT_FAILED : EXIT_OK;
}

static void submit_form(App *app)
{
    JoinRequest request;
    const char *wrong = form_read(&app->ui.form, &request);
    if (wrong)
        show_form(app, wrong);
    else
        join(app, &request);
}

static void perform(App *app, MenuAction action)
{
    switch (action) {
    case ACTION_NONE:
        return;
    case ACTION_PICK_SERVER:
    case ACTION_TURN_PAGE:
    case ACTION_EDIT_SETTINGS:
        break;
    case ACTION_ADJUST:
        apply_preferences(app);
        break;
    case ACTION_TYPE:
        app->wants_keyboard = true;
        break;
    case ACTION_OPEN_TITLE:
        show(app, SCREEN_TITLE);
        break;
    case ACTION_OPEN_SETTINGS:
        app->before_settings = app->ui.screen;
        show(app, SCREEN_SETTINGS);
        break;
    case ACTION_CLOSE_SETTINGS:
        show(app, app->before_settings);
        if (menu_find(&app->ui.menu, "settings"))
            menu_focus_on(&app->ui.menu, "settings");
        break;
    case ACTION_OPEN_FORM:
        form_start_over(&app->ui.form);
        show_form(app, "name");
        break;
    case ACTION_JOIN:
        submit_form(app);
        break;
    case ACTION_JOIN_ANY_ROOM:
        text_field_set(&app->ui.form.room, "");
        submit_form(app);
        break;
    case ACTION_RESUME:
        show(app, SCREEN_PLAYING);
        break;
    case ACTION_LEAVE:
        form_start_over(&app->ui.form);
        leave(app, app->settings->fixed_server ? "join" : "address");
        break;
    case ACTION_QUIT:
        app->done = true;
        break;
    }
    sound_tick(app->sound);
}

static bool is_chatting(const App *app)
{
    return app->session.play && play_is_typing(app->session.play);
}

/* Text input is on only while something is typed, or an input method would swallow the keys. */
static void update_text_input(App *app)
{
    const TextField *field = ui_focused_field(&app->ui);
    bool chatting = is_chatting(app);
    bool stays_open = app->keyboard.open && field == app->keyboard.field;
    if (device_is_pad(app->devices.in_use) &&
        (chatting || (field && (app->wants_keyboard || stays_open))))
        on_screen_keyboard_show(&app->keyboard, field, app->ui.viewport);
    else
        on_screen_keyboard_hide(&app->keyboard);
    if (field == app->typed_field && chatting == app->typed_chat && !app->wants_keyboard)
        return;
    app->wants_keyboard = false;
    app->typed_field = field;
    app->typed_chat = chatting;
    if (field)
        text_input_start(field->masked ? TEXT_PASSWORD : TEXT_PLAIN);
    else if (chatting)
        text_input_start(TEXT_CHAT);
    else
        text_input_stop();
}

/* Menus and text fields have uses for most keys, so outside play only a function key counts. */
static bool is_full_screen_key(const App *app, const SDL_Event *event)
{
    if (app->ui.settings.capturing)
        return false;
    SDL_Keysym key = event->type == SDL_KEYDOWN ? event->key.keysym : (SDL_Keysym){0};
    if ((key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER) && (key.mod & KMOD_ALT))
        return true;
    bool is_free = (app->ui.screen == SCREEN_PLAYING && !is_chatting(app)) ||
                   (key.scancode >= SDL_SCANCODE_F1 && key.scancode <= SDL_SCANCODE_F12);
    return is_free &&
           bindings_pressed(&app->preferences.current.bindings, event) == INPUT_FULL_SCREEN;
}

/* An open chat line keeps the keyboard if the connection drops. Otherwise the Enter that was meant
 * to send it would press the Leave button. */
static bool belongs_to_play(const App *app, const SDL_Event *event)
{
    bool mouse = event->type >= SDL_MOUSEMOTION && event->type <= SDL_MOUSEWHEEL;
    return app->ui.screen == SCREEN_PLAYING || (is_chatting(app) && !mouse);
}

/* A player goes on clicking for a moment after the connection drops, and those clicks must not
 * press the Leave button. */
static bool is_stray_shot(App *app, const SDL_Event *event)
{
    bool click = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    if (!click && (event->type != SDL_FINGERDOWN || is_chatting(app)))
        return false;
    bool stray = app->ui.screen == SCREEN_RECONNECTING && app->now < app->shooting_until;
    if (stray || app->ui.screen == SCREEN_PLAYING)
        app->shooting_until = app->now + 2 * SECOND;
    return stray;
}

static void pass_to_play(App *app, const SDL_Event *event)
{
    PlayRequest request = play_handle(app->session.play, event);
    if (request == PLAY_WANTS_MENU)
        show(app, SCREEN_PAUSE);
    app->wants_keyboard |= request == PLAY_WANTS_KEYBOARD;
}

static void dispatch(App *app, const SDL_Event *event)
{
    if (is_stray_shot(app, event))
        return;
    if (event->type == SDL_QUIT) {
        app->done = true;
    } else if (is_full_screen_key(app, event)) {
        app->preferences.current.full_screen ^= event->type != SDL_KEYDOWN || !event->key.repeat;
        apply_preferences(app);
    } else if (belongs_to_play(app, event)) {
        pass_to_play(app, event);
    } else {
        perform(app, ui_handle(&app->ui, event, &app->window->overlay.letterbox));
    }
}

static void follow_device(App *app)
{
    app->ui.device = app->devices.in_use;
    app->window->touch = app->devices.in_use == DEVICE_TOUCH;
}

static void note_device(App *app, const SDL_Event *event)
{
    devices_note(&app->devices, event, app->typed_field || app->typed_chat);
    follow_device(app);
}

/* The on-screen keyboard turns a gamepad's events into those of a real keyboard. */
static void dispatch_pad_events(App *app)
{
    SDL_Event event;
    while (gamepads_next_event(&app->devices.pads, &event, app->now)) {
        note_device(app, &event);
        if (on_screen_keyboard_translate(&app->keyboard, &event))
            dispatch(app, &event);
        update_text_input(app);
    }
}

void app_handle(App *app, const SDL_Event *event)
{
    if (device_is_echo(event))
        return;
    note_device(app, event);
    dispatch(app, event);
    update_text_input(app);
    gamepads_handle(&app->devices.pads, event);
    dispatch_pad_events(app);
}

/* Whoever named a server at launch may be a script, which cannot read the window. */
static void fail(App *app, const SessionFailure *failure)
{
    bool exits = app->settings->exit_on_error;
    if (app->joining_at_launch || exits) {
        fprintf(stderr, "arcfire: %s: %s\n", join_request_address(&app->session.request).text,
                failure->problem.text);
        app->failed = true;
        app->done |= exits;
    }
    leave(app, form_refuse(&app->ui.form, failure->reason, failure->problem.text));
}

static void update_session(App *app)
{
    SessionFailure failure;
    if (!play_session_update(&app->session, app->now, &failure)) {
        fail(app, &failure);
        return;
    }
    const ClientStatus *status = play_session_status(&app->session);
    if (!status)
        return;
    Screen screen = app->ui.screen;
    bool waiting = screen == SCREEN_CONNECTING || screen == SCREEN_RECONNECTING;
    if (status->phase == CLIENT_PLAYING && waiting) {
        user_preferences_note_join(&app->preferences, &app->session.request);
        app->joining_at_launch = app->failed = false;
        show(app, SCREEN_PLAYING);
    } else if (status->phase == CLIENT_RECONNECTING && screen != SCREEN_RECONNECTING) {
        show(app, SCREEN_RECONNECTING);
    }
}

void app_update(App *app, Micros now)
{
    app->now = now;
    window_update(app->window, &app->preferences.current);
    bool steps = app->ui.screen == SCREEN_PLAYING && !is_chatting(app);
    devices_update(&app->devices, &app->preferences.current, steps);
    follow_device(app);
    dispatch_pad_events(app);
    update_session(app);
    user_preferences_save_progress(&app->preferences);
    sound_update(app->sound, app->session.play ? play_frame(app->session.play) : NULL, now);
    bool visible = window_is_visible(app->window);
    server_browser_update(&app->browser, &app->ui, visible);
    ui_lay_out(&app->ui, window_viewport(app->window));
    update_text_input(app);
    ScreenReport report = {
        .ui = &app->ui,
        .keyboard = &app->keyboard,
        .status = play_session_status(&app->session),
        .overlay = &app->window->overlay.letterbox,
        .full_screen = window_is_full_screen(app->window),
        .visible = visible,
        .frames_drawn = app->window->frames_drawn,
        .sounds_started = sound_started(app->sound),
    };
    screen_trace_update(&app->screen_trace, &report, now);
}

/* The Ui places the logo on the overlay, and the title scene draws it on the world's canvas. */
static void draw_logo(App *app)
{
    Area area = ui_logo_area(&app->ui);
    if (area.height <= 0)
        return;
    const Letterbox *from = &app->window->overlay.letterbox, *to = &app->window->canvas.letterbox;
    double zoom = from->scale / to->scale;
    Pixel centre = letterbox_convert(from, to, area_centre(area));
    title_scene_draw_logo(app->title_scene,
                          area_around(centre, area.width * zoom, area.height * zoom), app->now);
}

void app_draw(App *app)
{
    if (app->session.play && app->ui.screen != SCREEN_CONNECTING)
        play_draw(app->session.play);
    else
        title_scene_draw(app->title_scene, app->now);
    DrawContext context = {&app->window->overlay, app->window->font, app->ui.viewport, app->now,
                           app->devices.in_use};
    ui_draw(&app->ui, &context, &app->session.request, play_session_status(&app->session));
    draw_logo(app);
    on_screen_keyboard_draw(&app->keyboard, &context);
}
