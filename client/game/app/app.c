#include "client/game/app/app.h"

#include "client/game/app/device.h"
#include "client/game/app/in_replay.h"
#include "client/game/app/navigator.h"
#include "client/game/app/server_browser.h"
#include "client/game/menu/on_screen_keyboard.h"
#include "client/game/platform/text_input.h"
#include "client/game/trace/screen_trace.h"
#include "client/game/world/title_scene.h"

#include <stdlib.h>

struct App {
    Window *window;
    Sound *sound;
    TitleScene *title_scene;
    UserPreferences preferences;
    Devices devices;
    OnScreenKeyboard keyboard;
    Navigator navigator;
    Ui *ui; /* the navigator's */
    ServerBrowser browser;
    ScreenTrace screen_trace;

    /* What the platform was last told is being typed in. */
    const TextField *typed_field;
    bool typed_chat;
    bool wants_keyboard; /* that field has been tapped since */

    Micros now;
    Micros shooting_until; /* until then, what would fire a shot makes no choice in a menu */
};

static void apply_preferences(App *app)
{
    sound_apply_preferences(app->sound, &app->preferences.current);
    window_apply_preferences(app->window, &app->preferences.current);
}

App *app_create(Platform *platform, const LaunchSettings *settings, Window *window, Trace *trace,
                Micros now)
{
    App *app = allocate(1, sizeof *app);
    app->window = window;
    app->sound = sound_open();
    app->title_scene = title_scene_create(&window->canvas);
    app->now = now;
    app->ui = &app->navigator.ui;

    Preferences *preferences = &app->preferences.current;
    user_preferences_init(&app->preferences, platform, &settings->preferences);
    window->touch = settings->starts_with_touch;
    devices_open(&app->devices, settings->starts_with_touch);
    app->browser = (ServerBrowser){.platform = platform, .preferences = preferences};
    app->screen_trace = (ScreenTrace){.trace = trace};
    apply_preferences(app);
    navigator_start(&app->navigator, platform, &app->preferences,
                    (PlayDesc){settings, preferences, window, app->sound, trace, &app->devices},
                    now);
    return app;
}

void app_destroy(App *app)
{
    navigator_close(&app->navigator);
    server_browser_stop(&app->browser);
    user_preferences_save(&app->preferences);
    title_scene_destroy(app->title_scene);
    sound_close(app->sound);
    devices_close(&app->devices);
    free(app);
}

bool app_is_done(const App *app)
{
    return app->navigator.done;
}

ExitCode app_exit_code(const App *app)
{
    return app->navigator.failed ? EXIT_FAILED : EXIT_OK;
}

static void perform(App *app, MenuAction action)
{
    if (action == ACTION_NONE)
        return;
    app->shooting_until = 0;
    if (action == ACTION_ADJUST)
        apply_preferences(app);
    app->wants_keyboard |= action == ACTION_TYPE;
    navigator_perform(&app->navigator, action);
    sound_tick(app->sound);
}

static bool is_chatting(const App *app)
{
    return app->navigator.session.play && play_is_typing(app->navigator.session.play);
}

/* Text input is on only while something is typed, or an input method would swallow the keys. */
static void update_text_input(App *app)
{
    const TextField *field = ui_focused_field(app->ui);
    bool chatting = is_chatting(app);
    bool stays_open = app->keyboard.open && field == app->keyboard.field;
    if (device_is_pad(app->devices.in_use) &&
        (chatting || (field && (app->wants_keyboard || stays_open))))
        on_screen_keyboard_show(&app->keyboard, field, app->ui->viewport);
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
    if (app->ui->settings.capturing)
        return false;
    SDL_Keysym key = event->type == SDL_KEYDOWN ? event->key.keysym : (SDL_Keysym){0};
    if ((key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER) && (key.mod & KMOD_ALT))
        return true;
    bool is_free = (app->ui->screen == SCREEN_PLAYING && !is_chatting(app)) ||
                   (key.scancode >= SDL_SCANCODE_F1 && key.scancode <= SDL_SCANCODE_F12);
    return is_free &&
           bindings_pressed(&app->preferences.current.bindings, event) == INPUT_FULL_SCREEN;
}

/* An open chat line keeps the keyboard if the connection drops. Otherwise the Enter that was meant
 * to send it would press the Leave button. */
static bool belongs_to_play(const App *app, const SDL_Event *event)
{
    bool mouse = event->type >= SDL_MOUSEMOTION && event->type <= SDL_MOUSEWHEEL;
    if (app->ui->screen == SCREEN_PLAYING)
        return (is_chatting(app) && !mouse) ||
               !ui_takes_from_play(app->ui, event, &app->window->overlay.letterbox);
    return is_chatting(app) && !mouse;
}

static bool would_shoot(const App *app, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP)
        return true;
    InputAction action = bindings_pressed(&app->preferences.current.bindings, event);
    return !is_chatting(app) &&
           (event->type == SDL_FINGERDOWN || action == INPUT_BOLT || action == INPUT_LOB);
}

/* A player goes on firing for a moment after a lost connection or a removal has put a menu in the
 * way, and those clicks and keys must not press its buttons. */
static bool is_stray_shot(App *app, const SDL_Event *event)
{
    if (!would_shoot(app, event))
        return false;
    bool stray = app->ui->screen != SCREEN_PLAYING && app->now < app->shooting_until;
    if (stray || app->ui->screen == SCREEN_PLAYING)
        app->shooting_until = app->now + 2 * SECOND;
    return stray;
}

/* The shortcuts work only while the lobby's buttons show, so that a slip in a fight opens nothing.
 */
static void pass_to_play(App *app, const SDL_Event *event)
{
    PlayRequest request = play_handle(app->navigator.session.play, event);
    if (request == PLAY_WANTS_MENU) {
        app->shooting_until = 0;
        navigator_show(&app->navigator, SCREEN_PAUSE);
    } else if (request == PLAY_WANTS_READY && menu_find(&app->ui->menu, "ready")) {
        perform(app, ACTION_TOGGLE_READY);
    } else if (request == PLAY_WANTS_INVITE && menu_find(&app->ui->menu, "invite")) {
        perform(app, ACTION_INVITE);
    } else if (request == PLAY_WANTS_RECORDING) {
        perform(app, ACTION_TOGGLE_RECORDING);
    }
    app->wants_keyboard |= request == PLAY_WANTS_KEYBOARD;
}

static void dispatch(App *app, const SDL_Event *event)
{
    if (is_stray_shot(app, event))
        return;
    if (event->type == SDL_QUIT) {
        app->navigator.done = true;
    } else if (event->type == SDL_DROPFILE) {
        in_replay_open_file(&app->navigator, event->drop.file);
    } else if (is_full_screen_key(app, event)) {
        app->preferences.current.full_screen ^= event->type != SDL_KEYDOWN || !event->key.repeat;
        apply_preferences(app);
    } else if (belongs_to_play(app, event)) {
        pass_to_play(app, event);
    } else {
        perform(app, ui_handle(app->ui, event, &app->window->overlay.letterbox));
    }
}

static void follow_device(App *app)
{
    app->ui->device = app->devices.in_use;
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

/* NULL while neither a game nor a replay is behind the screen. */
static const FrameView *frame_shown(const App *app)
{
    const Play *play = navigator_play(&app->navigator);
    if (app->ui->replays.viewer)
        return viewer_frame(app->ui->replays.viewer);
    return play ? play_frame(play) : NULL;
}

void app_update(App *app, Micros now)
{
    app->now = now;
    window_update(app->window, &app->preferences.current);
    bool steps = (app->ui->screen == SCREEN_PLAYING && !is_chatting(app)) ||
                 app->ui->screen == SCREEN_REPLAY;
    devices_update(&app->devices, &app->preferences.current, steps);
    follow_device(app);
    dispatch_pad_events(app);
    navigator_update(&app->navigator, now);
    user_preferences_save_progress(&app->preferences);
    sound_update(app->sound, frame_shown(app), now);
    bool visible = window_is_visible(app->window);
    server_browser_update(&app->browser, app->ui, visible);
    ui_lay_out(app->ui, window_viewport(app->window));
    update_text_input(app);
    ScreenReport report = {
        .ui = app->ui,
        .keyboard = &app->keyboard,
        .status = play_session_status(&app->navigator.session),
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
    Area area = ui_logo_area(app->ui);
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
    Play *play = navigator_play(&app->navigator);
    if (play)
        play_draw(play);
    else if (app->ui->replays.viewer)
        viewer_draw(app->ui->replays.viewer);
    else
        title_scene_draw(app->title_scene, app->now);
    DrawContext context = {&app->window->overlay, app->window->font, app->ui->viewport, app->now,
                           app->devices.in_use};
    ui_draw(app->ui, &context, &app->navigator.session.request,
            play_session_status(&app->navigator.session));
    draw_logo(app);
    if (play && play_frame(play))
        view_recorder_draw_indicator(&app->navigator.recorder, play_frame(play));
    toast_draw(&app->ui->toast, &context, app->ui->screen == SCREEN_PLAYING);
    on_screen_keyboard_draw(&app->keyboard, &context);
}
