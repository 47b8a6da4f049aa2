#include "client/game/app/app.h"

#include "client/game/screens/pause.h"
#include "client/game/screens/title.h"
#include "client/game/screens/waiting.h"

static void save_preferences(App *app)
{
    preferences_save(app->settings->preferences_path, &app->preferences_at_last_save,
                     &app->preferences);
    app->preferences_at_last_save = app->preferences;
}

static void apply_preferences(App *app)
{
    sound_set_volume(app->sound, app->preferences.volume_percent);
    window_set_full_screen(app->window, app->preferences.full_screen);
}

/* Text input is on only while something is typed, or an input method would swallow the keys. */
static void settle_text_input(const App *app)
{
    const MenuItem *item = menu_focused(&app->menu);
    bool typing = (item && item->field) || (app->play && play_is_typing(app->play));
    if (typing && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!typing && SDL_IsTextInputActive())
        SDL_StopTextInput();
}

static Menu menu_for(App *app, Screen screen)
{
    switch (screen) {
    case SCREEN_TITLE:
        return title_menu();
    case SCREEN_SETTINGS:
        return pause_settings_menu(&app->preferences);
    case SCREEN_FORM:
        return form_menu(&app->form);
    case SCREEN_CONNECTING:
    case SCREEN_RECONNECTING:
        return waiting_menu(screen == SCREEN_RECONNECTING);
    case SCREEN_PAUSE:
        return pause_menu(&app->preferences);
    default:
        return (Menu){0};
    }
}

void app_show(App *app, Screen screen)
{
    app->screen = screen;
    app->menu = menu_for(app, screen);
    if (app->play)
        play_reset_input(app->play);
    window_set_aiming(app->window, screen == SCREEN_PLAYING);
    /* Here rather than at each change, so that dragging a slider does not wait on the disk. */
    save_preferences(app);
}

void app_show_form(App *app, const char *focus)
{
    app_show(app, SCREEN_FORM);
    menu_focus_on(&app->menu, focus);
}

void app_open(App *app, const LaunchSettings *settings, Window *window, Trace *trace, Micros now)
{
    *app = (App){
        .settings = settings,
        .window = window,
        .trace = trace,
        .sound = sound_open(),
        .title_scene = title_scene_create(&window->canvas),
        .now = now,
        .preferences = settings->preferences,
        .preferences_at_last_save = settings->preferences,
        .form = form_from(settings),
        .request = settings->request,
        .on_first_visit = settings->has_address,
    };
    apply_preferences(app);
    if (settings->has_address)
        app_begin_visit(app);
    else
        app_show(app, SCREEN_TITLE);
}

void app_close(App *app)
{
    app_end_visit(app);
    discovery_stop(app->discovery);
    save_preferences(app);
    title_scene_destroy(app->title_scene);
    sound_close(app->sound);
}

static void submit_form(App *app)
{
    const char *wrong = form_read(&app->form, &app->request);
    if (wrong)
        menu_focus_on(&app->menu, wrong);
    else
        app_begin_visit(app);
}

static void act(App *app, MenuAction action)
{
    switch (action) {
    case ACTION_NONE:
        return;
    case ACTION_ADJUST:
        apply_preferences(app);
        break;
    case ACTION_OPEN_TITLE:
        app_show(app, SCREEN_TITLE);
        break;
    case ACTION_OPEN_SETTINGS:
        app_show(app, SCREEN_SETTINGS);
        break;
    case ACTION_OPEN_FORM:
        app_show_form(app, "name");
        break;
    case ACTION_PICK_SERVER:
        menu_focus_on(&app->menu, form_pick_server(&app->form, menu_focused(&app->menu)->server));
        break;
    case ACTION_TURN_PAGE:
        server_table_turn_page(&app->form.servers);
        form_list_servers(&app->form, &app->menu);
        menu_focus_on(&app->menu, "more");
        break;
    case ACTION_JOIN:
        submit_form(app);
        break;
    case ACTION_RESUME:
        app_show(app, SCREEN_PLAYING);
        break;
    case ACTION_LEAVE:
        app_end_visit(app);
        app_show_form(app, "address");
        break;
    case ACTION_QUIT:
        app->done = true;
        break;
    }
    sound_tick(app->sound);
}

static bool is_full_screen_key(const SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN)
        return false;
    SDL_Keysym key = event->key.keysym;
    bool enter = key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER;
    return key.sym == SDLK_F11 || (enter && (key.mod & KMOD_ALT));
}

static bool is_escape(const SDL_Event *event)
{
    return event->type == SDL_KEYDOWN && !event->key.repeat && event->key.keysym.sym == SDLK_ESCAPE;
}

/* A chat line keeps the keys when the connection drops under it, or its Enter would press Leave. */
static bool belongs_to_play(const App *app, const SDL_Event *event)
{
    bool mouse = event->type >= SDL_MOUSEMOTION && event->type <= SDL_MOUSEWHEEL;
    return app->screen == SCREEN_PLAYING || (app->play && play_is_typing(app->play) && !mouse);
}

/* A player goes on firing for a while after the game has stopped, and must not leave it that way.
 */
static bool is_stray_shot(App *app, const SDL_Event *event)
{
    if (event->type != SDL_MOUSEBUTTONDOWN && event->type != SDL_MOUSEBUTTONUP)
        return false;
    bool stray = app->screen == SCREEN_RECONNECTING && app->now < app->shooting_until;
    if (stray || app->screen == SCREEN_PLAYING)
        app->shooting_until = app->now + 2 * SECOND;
    return stray;
}

void app_handle(App *app, const SDL_Event *event)
{
    if (is_stray_shot(app, event))
        return;
    if (event->type == SDL_QUIT) {
        app->done = true;
    } else if (is_full_screen_key(event)) {
        app->preferences.full_screen ^= !event->key.repeat;
        apply_preferences(app);
    } else if (belongs_to_play(app, event)) {
        if (!play_handle(app->play, event) && is_escape(event))
            app_show(app, SCREEN_PAUSE);
    } else {
        act(app, menu_handle(&app->menu, event, &app->window->canvas.letterbox));
    }
    settle_text_input(app);
}

/* Nobody is asked anything unless the player can see the answers. */
static void update_discovery(App *app)
{
    if (app->screen != SCREEN_FORM || !window_is_visible(app->window)) {
        discovery_stop(app->discovery);
        app->discovery = NULL;
        return;
    }
    if (!app->discovery) {
        app->discovery = discovery_start(&app->preferences, app->settings->lan);
        app->form.servers.page = 0;
    }
    discovery_read(app->discovery, &app->form.servers.list);
    form_list_servers(&app->form, &app->menu);
}

void app_update(App *app, Micros now)
{
    app->now = now;
    app->updates++;
    app_update_visit(app);
    update_discovery(app);
    settle_text_input(app);
    app_trace(app);
}
