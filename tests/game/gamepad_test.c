/* Plays with one of SDL's virtual gamepads, which reaches the game by the same way as a real one.
 */
#include "client/game/platform/discovery.h"
#include "tests/game/fake_page.h"
#include "tests/support/test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DESKTOP ((PixelSize){1280, 720})
#define assert_text(line, path, value) \
    assert_string_equal(json_string_value(json_at(line, path)), value)

enum { SONY = 0x054c };

static const Micros moment = 150 * MILLISECOND;

static FakePage *page;
static SDL_Joystick *pad;
static int rumbles;

/* The form would otherwise look for servers on the real network. */
Discovery *discovery_start(Platform *platform, const Preferences *preferences)
{
    (void)platform;
    (void)preferences;
    return (Discovery *)page;
}

void discovery_stop(Discovery *discovery)
{
    (void)discovery;
}

void discovery_read(Discovery *discovery, ServerList *list)
{
    (void)discovery;
    memset(list, 0, sizeof *list);
}

static void run(Micros span)
{
    page_send(page, (SDL_Event){.type = SDL_FIRSTEVENT});
    page_run(page, span);
}

static int count_rumble(void *context, Uint16 low, Uint16 high)
{
    (void)context;
    rumbles += low || high;
    return 0;
}

static void set_trigger(SDL_GameControllerAxis trigger, bool pulled)
{
    SDL_JoystickSetVirtualAxis(pad, trigger, pulled ? INT16_MAX : INT16_MIN);
    run(moment);
}

static void plug_in(Uint16 vendor)
{
    pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        .naxes = SDL_CONTROLLER_AXIS_MAX,
        .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
        .vendor_id = vendor,
        .product_id = 1,
        .Rumble = count_rumble,
    }));
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
    set_trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, false);
}

static void unplug(void)
{
    for (int i = 0; i < SDL_NumJoysticks(); i++)
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(pad))
            SDL_JoystickDetachVirtual(i);
    SDL_JoystickClose(pad);
    run(moment);
}

static void tap(PadButton button)
{
    SDL_JoystickSetVirtualButton(pad, (int)button, SDL_PRESSED);
    run(moment);
    SDL_JoystickSetVirtualButton(pad, (int)button, SDL_RELEASED);
    run(moment);
}

static void push(SDL_GameControllerAxis x_axis, double x, double y)
{
    SDL_JoystickSetVirtualAxis(pad, x_axis, (Sint16)(x * INT16_MAX));
    SDL_JoystickSetVirtualAxis(pad, x_axis + 1, (Sint16)(y * INT16_MAX));
    run(moment);
}

static bool has_text(json_t *line, const char *path, const char *value)
{
    const char *text = json_string_value(json_at(line, path));
    return text && strcmp(text, value) == 0;
}

/* The right shoulder goes through a menu's items as Tab does. */
static void choose(const char *item)
{
    for (int i = 0; i < 64 && !has_text(page->screen, "focus", item); i++)
        tap(PAD_RIGHT_SHOULDER);
    assert_text(page->screen, "focus", item);
    tap(PAD_SOUTH);
}

static Point point_of_json(json_t *pair)
{
    Point point;
    assert_int_equal(json_unpack(pair, "[FF]", &point.x, &point.y), 0);
    return point;
}

static Point from_player(json_t *pair)
{
    Point at = point_of_json(pair), own = point_of_json(json_at(page->frame, "own.at"));
    return (Point){at.x - own.x, at.y - own.y};
}

static void assert_aim(double x, double y)
{
    Point aim = from_player(json_at(page->frame, "controls.aim"));
    assert_float_equal(aim.x, x, 0.1);
    assert_float_equal(aim.y, y, 0.1);
}

static void start(ServerDesc server, PixelSize size, bool at_title)
{
    page = page_open(server, size, at_title ? "" : "Ada");
    page->settings.fixed_server = !at_title;
    page_load(page);
    rumbles = 0;
}

static void join(PixelSize size)
{
    start(page_quiet_server(), size, false);
    plug_in(0);
}

static void finish(void)
{
    unplug();
    page_close(page);
}

static json_t *enemy_in_sight(void)
{
    size_t index;
    json_t *sight;
    json_array_foreach(json_at(page->frame, "sights"), index,
                       sight) if (has_text(sight, "kind", "patroller")) return sight;
    return NULL;
}

static json_int_t own_score(void)
{
    return json_integer_value(
        json_at(json_array_get(json_at(page->frame, "room.members"), 0), "score"));
}

static void open_gamepad_settings(void)
{
    tap(PAD_START);
    choose("settings");
    tap(PAD_LEFT_SHOULDER);
}

/* The shoulders change the tab here, so this goes down one column after another. */
static void choose_setting(const char *item)
{
    for (int i = 0; i < 64 && !has_text(page->screen, "focus", item); i++) {
        const char *focus = json_string_value(json_at(page->screen, "focus"));
        Area from = page_item(page, focus), to = page_item(page, item);
        tap(fabs(from.y - to.y) < 1 ? PAD_RIGHT : to.y > from.y ? PAD_DOWN : PAD_UP);
    }
    assert_text(page->screen, "focus", item);
    tap(PAD_SOUTH);
}

static void close_menus(void)
{
    tap(PAD_EAST);
    tap(PAD_EAST);
    assert_text(page->screen, "screen", "playing");
}

TEST(a_gamepad_alone_goes_from_the_title_to_a_kill)
{
    ServerDesc server = page_quiet_server();
    Rules *rules = &server.config.room.rules;
    rules->arena_width = rules->arena_height = 21;
    rules->arena_wall_percent = rules->arena_crate_percent = 0;
    rules->first_wave_ticks = TICK_HZ;
    start(server, DESKTOP, true);
    plug_in(0);
    assert_text(page->screen, "screen", "title");
    choose("play");
    choose("name");
    assert_true(json_is_true(json_at(page->screen, "on_screen_keyboard")));
    tap(PAD_SOUTH);
    tap(PAD_RIGHT);
    tap(PAD_SOUTH);
    page_look(page, "pad-name");
    tap(PAD_START);
    assert_text(page->screen, "items.name.value", "qw");
    choose("join");
    run(2 * SECOND);
    choose("new_room");
    choose("make");
    run(2 * SECOND);
    assert_text(page->frame, "room.stage", "gathering");
    page_look(page, "pad-lobby");
    tap(PAD_SOUTH);
    run(4 * SECOND);
    assert_text(page->screen, "screen", "playing");
    assert_text(page->frame, "room.stage", "playing");

    assert_int_equal(own_score(), 0);
    set_trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, true);
    for (int i = 0; i < 400 && own_score() == 0; i++) {
        json_t *enemy = enemy_in_sight();
        Point way = enemy ? from_player(json_at(enemy, "at")) : (Point){1, 0};
        double distance = fmax(hypot(way.x, way.y), 0.1), walks = enemy && distance > 3;
        push(SDL_CONTROLLER_AXIS_LEFTX, walks * way.x / distance, walks * way.y / distance);
        push(SDL_CONTROLLER_AXIS_RIGHTX, way.x / distance, way.y / distance);
    }
    page_look(page, "pad-kill");
    assert_true(own_score() > 0);
    finish();
}

TEST(the_aim_stick_sets_the_way_and_the_distance_and_a_resting_one_keeps_the_way)
{
    join(DESKTOP);
    push(SDL_CONTROLLER_AXIS_RIGHTX, -1, 0);
    assert_aim(-12, 0);
    push(SDL_CONTROLLER_AXIS_RIGHTX, 0, 0.6);
    assert_aim(0, (1.5 + 10.75) / 2);
    set_trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, true);
    assert_text(page->frame, "controls.firing", "lob");
    page_look(page, "pad-aim");

    /* The stick springs back past the middle. */
    push(SDL_CONTROLLER_AXIS_RIGHTX, 0, -0.3);
    push(SDL_CONTROLLER_AXIS_RIGHTX, 0.1, -0.1);
    assert_aim(0, 10.75);
    push(SDL_CONTROLLER_AXIS_LEFTX, 1, 0);
    assert_text(page->frame, "controls.held", "east");
    push(SDL_CONTROLLER_AXIS_LEFTX, 0.2, 0.1);
    assert_text(page->frame, "controls.held", "none");
    run(SECOND);
    assert_aim(12, 0);
    finish();
}

TEST(the_right_shoulder_drops_a_marker_where_the_stick_aims)
{
    ServerDesc server = match_defaults(PRESET_CAMPAIGN, 1);
    server.config.room.rules.first_wave_ticks = 60 * TICK_HZ;
    start(server, DESKTOP, false);
    plug_in(0);
    push(SDL_CONTROLLER_AXIS_RIGHTX, -1, 0);
    tap(PAD_RIGHT_SHOULDER);
    run(SECOND / 2);
    Point marker = {0, 0};
    json_t *sights = json_at(page->frame, "sights");
    for (size_t i = 0; i < json_array_size(sights); i++)
        if (has_text(json_array_get(sights, i), "kind", "marker"))
            marker = from_player(json_at(json_array_get(sights, i), "at"));
    assert_float_equal(marker.x, -12, 0.1);
    assert_float_equal(marker.y, 0, 0.1);
    finish();
}

TEST(unplugging_releases_everything_and_opens_the_menu_and_another_pad_carries_on)
{
    join(DESKTOP);
    push(SDL_CONTROLLER_AXIS_LEFTX, 0.7, -0.7);
    set_trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, true);
    assert_text(page->frame, "controls.firing", "bolt");
    assert_true(json_is_true(json_at(page->screen, "gamepad")));
    unplug();
    assert_text(page->screen, "screen", "pause");
    assert_text(page->frame, "controls.held", "none");
    assert_text(page->frame, "controls.firing", "none");
    assert_false(json_is_true(json_at(page->screen, "gamepad")));

    plug_in(SONY);
    tap(PAD_START);
    assert_text(page->screen, "screen", "playing");
    SDL_JoystickSetVirtualButton(pad, PAD_BACK, SDL_PRESSED);
    run(moment);
    assert_true(json_is_true(json_at(page->frame, "view.scoreboard")));
    page_look(page, "pad-scores");
    open_gamepad_settings();
    assert_text(page->screen, "items.pad_bolt.value", "R2");
    close_menus();

    /* A pad that has been put down can go without stopping the game. */
    page_press_key(page, SDLK_d);
    assert_false(json_is_true(json_at(page->screen, "gamepad")));
    unplug();
    assert_text(page->screen, "screen", "playing");
    page_close(page);
}

TEST(a_held_stick_repeats_in_a_menu_and_a_slanting_one_does_one_thing)
{
    join(DESKTOP);
    tap(PAD_START);
    push(SDL_CONTROLLER_AXIS_LEFTX, 0.6, 0.7);
    push(SDL_CONTROLLER_AXIS_LEFTX, 0, 0);
    const char *second = json_string_value(json_at(page->screen, "focus"));
    assert_string_not_equal(second, "resume");
    assert_int_equal(json_integer_value(json_at(page->screen, "items.volume.value")), 70);
    choose("volume");
    push(SDL_CONTROLLER_AXIS_LEFTX, -1, 0);
    assert_int_equal(json_integer_value(json_at(page->screen, "items.volume.value")), 60);
    run(2 * SECOND);
    assert_int_equal(json_integer_value(json_at(page->screen, "items.volume.value")), 0);
    finish();
}

TEST(chat_is_typed_on_the_screen_and_no_button_plays_meanwhile)
{
    const PixelSize sizes[] = {DESKTOP, {640, 320}, {360, 560}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        join(sizes[i]);
        tap(PAD_NORTH);
        set_trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, true);
        assert_text(page->frame, "controls.firing", "none");
        set_trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, false);
        const PadButton presses[] = {PAD_SOUTH, PAD_NORTH, PAD_DOWN,
                                     PAD_SOUTH, PAD_SOUTH, PAD_WEST};
        for (size_t j = 0; j < COUNT_OF(presses); j++)
            tap(presses[j]);
        page_look(page, "pad-chat");
        tap(PAD_START);
        assert_string_equal(page->last_chat, "Q a");
        assert_text(page->screen, "screen", "playing");

        tap(PAD_NORTH);
        tap(PAD_SOUTH);
        tap(PAD_EAST);
        assert_false(json_is_true(json_at(page->frame, "view.typing")));
        assert_false(json_is_true(json_at(page->screen, "on_screen_keyboard")));
        assert_string_equal(page->last_chat, "Q a");
        finish();
    }
}

TEST(a_button_is_rebound_and_the_sticks_are_swapped_and_the_menu_keeps_a_button)
{
    join(DESKTOP);
    open_gamepad_settings();
    choose_setting("swap_sticks");
    choose_setting("pad_bolt");
    tap(PAD_EAST);
    assert_text(page->screen, "items.pad_bolt.value", "B");
    choose_setting("pad_statistics");
    tap(PAD_START);
    assert_text(page->screen, "items.pad_menu.value", "Start");
    assert_text(page->screen, "message", "Menu needs a button of its own.");
    page_look(page, "pad-settings");
    close_menus();

    set_trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, true);
    assert_text(page->frame, "controls.firing", "none");
    SDL_JoystickSetVirtualButton(pad, PAD_EAST, SDL_PRESSED);
    push(SDL_CONTROLLER_AXIS_RIGHTX, -1, 0);
    assert_text(page->frame, "controls.firing", "bolt");
    assert_text(page->frame, "controls.held", "west");
    finish();
}

TEST(a_shot_rumbles_unless_that_is_turned_off)
{
    join(DESKTOP);
    tap(PAD_UP);
    assert_int_equal(rumbles, 0);
    open_gamepad_settings();
    choose_setting("rumble");
    close_menus();
    set_trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, true);
    set_trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, false);
    assert_int_equal(rumbles, 0);

    open_gamepad_settings();
    choose_setting("rumble");
    close_menus();
    set_trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, true);
    assert_int_equal(rumbles, 1);
    finish();
}

int main(void)
{
    /* The offscreen window never has the focus. */
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gamepad_alone_goes_from_the_title_to_a_kill),
        cmocka_unit_test(
            the_aim_stick_sets_the_way_and_the_distance_and_a_resting_one_keeps_the_way),
        cmocka_unit_test(the_right_shoulder_drops_a_marker_where_the_stick_aims),
        cmocka_unit_test(
            unplugging_releases_everything_and_opens_the_menu_and_another_pad_carries_on),
        cmocka_unit_test(a_held_stick_repeats_in_a_menu_and_a_slanting_one_does_one_thing),
        cmocka_unit_test(chat_is_typed_on_the_screen_and_no_button_plays_meanwhile),
        cmocka_unit_test(
            a_button_is_rebound_and_the_sticks_are_swapped_and_the_menu_keeps_a_button),
        cmocka_unit_test(a_shot_rumbles_unless_that_is_turned_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
