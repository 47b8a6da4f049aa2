/* Watches and records replays through the whole App. To look at the screens, set
 * ARCFIRE_SCREENSHOTS to a folder. */
#include "client/game/platform/recording_sink.h"
#include "client/game/platform/replay_load.h"
#include "client/game/replay/viewer.h"
#include "tests/game/campaign_page.h"
#include "tests/support/tape.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define assert_screen(name) assert_text(page->screen, "screen", name)
#define assert_holds(path, words) assert_non_null(strstr(text_at(page->screen, path), words))

static const DeviceShape desktop = {{1280, 720}, 0};
static const Micros moment = 200 * MILLISECOND;

static FakePage *page;
static char path[] = "/tmp/arcfire-replay-XXXXXX";

/* The recordings go onto a tape, which can be full. */
struct RecordingSink {
    Tape tape;
    bool is_full;
};
static RecordingSink recording;

RecordingSink *recording_sink_open(Platform *platform)
{
    (void)platform;
    free(recording.tape.bytes);
    recording = (RecordingSink){0};
    return &recording;
}

void recording_sink_write(RecordingSink *sink, const uint8_t *bytes, size_t size)
{
    tape_append(&sink->tape, bytes, size);
}

void recording_sink_finish(RecordingSink *sink)
{
    sink->tape.is_closed = true;
}

SinkState recording_sink_poll(RecordingSink *sink, Problem *news)
{
    problem_set(news, sink->is_full ? "Full." : "Saved.");
    return sink->is_full ? SINK_FAILED : sink->tape.is_closed ? SINK_SAVED : SINK_BUSY;
}

void recording_sink_close(RecordingSink *sink)
{
    (void)sink;
}

static ReplayBytes read_fixture(void)
{
    ReplayLoad *load = replay_load_start((ReplaySource){REPLAY_FIXTURE, false});
    ReplayBytes file;
    assert_int_equal(replay_load_poll(load, &file, &(Problem){0}), LOAD_READY);
    replay_load_destroy(load);
    return file;
}

static void drop(const char *name)
{
    app_handle(page->app, &(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = (char *)name}});
    page_run(page, moment);
}

static void drop_bytes(const uint8_t *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
    drop(path);
}

static void watch(const DeviceShape *shape, const char *name)
{
    page = open_on(shape, page_quiet_server(), "");
    page->settings.replay.name = name;
    page_load(page);
}

static double number(const char *key)
{
    json_t *value = json_at(json_at(page->screen, "replay"), key);
    return json_number_value(json_is_array(value) ? json_array_get(value, 0) : value);
}

static bool flag(const char *key)
{
    return json_is_true(json_at(page->screen, key));
}

static void press(const char *item)
{
    if (page->settings.starts_with_touch)
        page_tap(page, area_centre(page_item(page, item)));
    else
        page_click(page, item);
}

/* With a finger or the mouse, whichever the page is for. */
static void point(SDL_EventType finger_event, Pixel at)
{
    if (page->settings.starts_with_touch)
        page_finger(page, finger_event, 1, at);
    else if (finger_event == SDL_FINGERMOTION)
        page_send(page, (SDL_Event){.motion = {SDL_MOUSEMOTION, .state = SDL_BUTTON_LMASK,
                                               .x = (int)at.x, .y = (int)at.y}});
    else
        page_mouse(page, finger_event == SDL_FINGERDOWN ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                   at);
    page_run(page, moment);
}

static void use_every_control(const DeviceShape *shape)
{
    watch(shape, REPLAY_FIXTURE);
    assert_screen("replay");
    Area timeline = page_item(page, "timeline");
    point(SDL_FINGERDOWN, (Pixel){timeline.x + 1, timeline.y + 1});
    point(SDL_FINGERMOTION, (Pixel){area_centre(timeline).x, 0});
    page_run(page, SECOND);
    assert_near(number("tick"), number("length") / 2, number("length") / 100);
    point(SDL_FINGERUP, (Pixel){area_centre(timeline).x, 0});
    assert_false(flag("replay.paused"));
    page_look(page, "replay");

    press("step_on");
    double tick = number("tick");
    press("step_back");
    assert_near(number("tick"), tick - 1, 0);
    press("faster");
    assert_near(number("speed"), 2, 0);

    double centre = number("centre");
    Pixel middle = {shape->size.width / 2.0, shape->size.height / 2.0};
    point(SDL_FINGERDOWN, middle);
    point(SDL_FINGERMOTION, pixel_offset(middle, 60, 0));
    point(SDL_FINGERUP, pixel_offset(middle, 60, 0));
    assert_true(number("centre") < centre &&
                json_is_null(json_at(page->screen, "replay.followed")));
    page_look(page, "replay-free");
    point(SDL_FINGERDOWN, pixel_offset(middle, 60, 0));
    point(SDL_FINGERUP, pixel_offset(middle, 60, 0));
    assert_near(number("centre"), centre, 0);

    press("scores");
    assert_true(flag("replay.scoreboard"));
    page_look(page, "replay-scores");
    press("scores");
    press("menu");
    assert_menu_fits(page, shape, "replay-menu");
    press("leave");
    assert_screen("form");
    page_close(page);
}

TEST(the_mouse_and_fingers_work_the_controls)
{
    use_every_control(&desktop);
    use_every_control(&shapes[2]);
    use_every_control(&shapes[3]);
}

TEST(the_controls_fit_every_window)
{
    for (const DeviceShape *shape = shapes; shape < shapes + SHAPE_COUNT; shape++) {
        Viewport viewport = {shape->size.width, shape->size.height,
                             .touch = shape->keyboard_height};
        ControlBar bar = control_bar_of(viewport, false);
        assert_between(bar.whole.y, viewport.height / 2 + PIXELS_PER_UNIT, viewport.height);
        static Menu menu;
        menu_reset(&menu);
        control_bar_menu(&bar, &menu);
        assert_int_equal(menu.count, 11);
        for (const MenuItem *item = menu.items; item < menu.items + menu.count; item++) {
            Area area = item->area;
            assert_true(MIN(area.width, area.height) >= TOUCH_TARGET);
            assert_between(area.x, 0, viewport.width - area.width);
            assert_between(area.y, bar.panel.y, viewport.height - area.height);
            assert_false(area_overlaps(area, bar.speed) || area_overlaps(area, bar.clock));
            for (const MenuItem *other = menu.items; other < item; other++)
                assert_false(area_overlaps(area, other->area));
        }
    }
}

TEST(a_gamepad_works_the_controls_and_the_menu_holds_the_time)
{
    watch(&desktop, REPLAY_FIXTURE);
    page_press_button(page, PAD_SOUTH);
    double tick = number("tick");
    page_press_button(page, PAD_RIGHT);
    assert_near(number("tick"), tick + 5 * TICK_HZ, 0.01);
    page_press_button(page, PAD_DOWN);
    assert_near(number("speed"), 0.5, 0);

    char first[NAME_SIZE];
    snprintf(first, sizeof first, "%s", text_at(page->screen, "replay.followed"));
    page_press_button(page, PAD_WEST);
    assert_string_not_equal(text_at(page->screen, "replay.followed"), first);
    double centre = number("centre");
    page_send(page, pad_event(PAD_PRESSED, PAD_STICK_RIGHT));
    page_run(page, moment);
    page_send(page, pad_event(PAD_RELEASED, PAD_STICK_RIGHT));
    assert_true(number("centre") > centre);
    page_press_button(page, PAD_WEST);
    assert_text(page->screen, "replay.followed", first);

    page_press_button(page, PAD_SOUTH);
    page_press_button(page, PAD_START);
    assert_screen("replay_menu");
    tick = number("tick");
    page_run(page, SECOND);
    assert_near(number("tick"), tick, 0);
    page_press_button(page, PAD_START);
    page_run(page, SECOND);
    assert_true(number("tick") > tick);
    page_close(page);
}

static uint64_t picture(void)
{
    static uint32_t pixels[1280 * 720];
    window_begin_frame(&page->window, page->match->now);
    app_draw(page->app);
    SDL_RenderReadPixels(page->window.canvas.renderer, NULL, SDL_PIXELFORMAT_ARGB8888, pixels,
                         1280 * sizeof *pixels);
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(pixels); i++)
        hash = hash * 1099511628211 + pixels[i];
    return hash;
}

static void skip_from(SDL_Keycode end, SDL_Keycode way, int times)
{
    page_press_key(page, end);
    for (int i = 0; i < times; i++) {
        page_press_key(page, way);
        picture();
    }
}

TEST(a_moment_looks_the_same_however_it_was_reached_and_is_still_and_silent)
{
    watch(&desktop, REPLAY_FIXTURE);
    page_press_key(page, SDLK_SPACE);
    int64_t sounds = whole_at(page->screen, "sounds");
    skip_from(SDLK_HOME, SDLK_RIGHT, 4);
    uint64_t first = picture();
    page_run(page, SECOND);
    assert_int_equal(picture(), first);
    page_press_key(page, SDLK_PERIOD);
    assert_int_not_equal(picture(), first);
    page_press_key(page, SDLK_COMMA);
    assert_int_equal(picture(), first);
    assert_int_equal(whole_at(page->screen, "sounds"), sounds);

    page_press_key(page, SDLK_SPACE);
    page_run(page, 5 * SECOND);
    picture();
    page_press_key(page, SDLK_SPACE);
    assert_true(whole_at(page->screen, "sounds") > sounds);
    skip_from(SDLK_HOME, SDLK_RIGHT, 5);
    page_press_key(page, SDLK_LEFT);
    assert_int_equal(picture(), first);
    page_close(page);
}

TEST(a_file_that_does_not_play_says_why_and_one_cut_short_plays_up_to_the_cut)
{
    watch(&shapes[2], "/nowhere/\x1b[31m\xff.arcreplay");
    assert_screen("replay_failed");
    assert_holds("message", "No such file");
    assert_null(strchr(text_at(page->screen, "message"), '\x1b'));
    assert_menu_fits(page, &shapes[2], "replay-failed");

    ReplayBytes file = read_fixture();
    drop_bytes(file.bytes + 1, file.size - 1);
    assert_holds("toast", "is not an Arcfire replay");
    drop_bytes(file.bytes, 40);
    assert_holds("toast", "is damaged");
    assert_int_equal(truncate(path, (off_t)1 << 32), 0);
    drop(path);
    assert_holds("toast", "larger than a replay can be");
    drop("/tmp");
    assert_holds("toast", "is a folder");

    drop_bytes(file.bytes, file.size);
    double whole = number("length");
    assert_text(page->screen, "replay.fault", "");
    drop_bytes(file.bytes, file.size / 2);
    assert_screen("replay");
    assert_between(number("length"), whole / 4, whole * 3 / 4);
    assert_string_not_equal(text_at(page->screen, "replay.fault"), "");
    page_look(page, "replay-cut");

    file.bytes[REPLAY_SIGNATURE_BYTES]++;
    drop_bytes(file.bytes, file.size);
    assert_holds("toast", "needs a newer Arcfire");
    assert_screen("replay");
    free(file.bytes);
    page_close(page);
}

TEST(a_drop_asks_before_it_ends_a_game_and_a_bad_one_does_not_interrupt)
{
    page = open_on(&desktop, page_quiet_server(), "Ada");
    page_load(page);
    drop("/tmp");
    assert_screen("playing");
    page_mouse(page, SDL_MOUSEBUTTONDOWN, (Pixel){1, 1});
    drop(REPLAY_FIXTURE);
    assert_menu_fits(page, &desktop, "replay-question");
    press("watch");
    assert_screen("replay_question");
    page_press_key(page, SDLK_RETURN);
    assert_screen("playing");
    assert_text(page->frame, "phase", "playing");

    drop(REPLAY_FIXTURE);
    press("watch");
    assert_screen("replay");
    page_close(page);
}

TEST(a_player_records_a_run_and_watches_it_to_its_results)
{
    static const DeviceShape *const tried[] = {&desktop, &shapes[2], &shapes[3]};
    for (const DeviceShape *const *shape = tried; shape < tried + COUNT_OF(tried); shape++) {
        page = open_on(*shape, hasty_campaign(5), "Ada %s%n");
        add_team_mate(page, "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW", true);
        add_team_mate(page, "שלום עולם", true);
        match_run(page->match, SECOND / 4);
        page_load(page);
        page_press_key(page, SDLK_ESCAPE);
        press("record");
        assert_screen("playing");
        run_until(page, "stage", "boss");
        page_run(page, 3 * SECOND);
        assert_true(flag("recording"));
        page_look(page, "recording");
        down_everyone(page);
        page_press_key(page, SDLK_F9);
        assert_holds("toast", "Saved.");

        page_run(page, 4 * SECOND);
        drop_bytes(recording.tape.bytes, recording.tape.size);
        press("watch");
        assert_text(page->screen, "replay.followed", "Ada %s%n");
        page_run(page, 2 * SECOND);
        assert_true(number("health") > 0);
        page_look(page, "replay-boss");
        page_press_key(page, SDLK_END);
        assert_true(flag("replay.results") && number("health") == 0);
        page_look(page, "replay-results");
        assert_string_equal(page->bests, "");
        page_close(page);
    }
}

TEST(leaving_saves_a_recording_and_a_full_disk_ends_only_the_recording)
{
    page = open_on(&desktop, page_quiet_server(), "Ada");
    page_load(page);
    page_press_key(page, SDLK_F9);
    recording.is_full = true;
    page_run(page, moment);
    assert_holds("toast", "Full.");
    assert_false(flag("recording"));
    assert_text(page->frame, "phase", "playing");

    page_press_key(page, SDLK_F9);
    page_press_key(page, SDLK_ESCAPE);
    press("leave");
    assert_holds("toast", "Saved.");
    drop_bytes(recording.tape.bytes, recording.tape.size);
    assert_screen("replay");
    page_close(page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mouse_and_fingers_work_the_controls),
        cmocka_unit_test(the_controls_fit_every_window),
        cmocka_unit_test(a_gamepad_works_the_controls_and_the_menu_holds_the_time),
        cmocka_unit_test(a_moment_looks_the_same_however_it_was_reached_and_is_still_and_silent),
        cmocka_unit_test(a_file_that_does_not_play_says_why_and_one_cut_short_plays_up_to_the_cut),
        cmocka_unit_test(a_drop_asks_before_it_ends_a_game_and_a_bad_one_does_not_interrupt),
        cmocka_unit_test(a_player_records_a_run_and_watches_it_to_its_results),
        cmocka_unit_test(leaving_saves_a_recording_and_a_full_disk_ends_only_the_recording),
    };
    close(mkstemp(path));
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    unlink(path);
    free(recording.tape.bytes);
    return failures;
}
