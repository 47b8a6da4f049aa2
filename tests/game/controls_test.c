/* Tests the bindings, the settings screen, the first hints and muting. To look at the screens, set
 * ARCFIRE_SCREENSHOTS to a folder. */
#include "client/game/app/play_session.h"
#include "common/base/text.h"
#include "tests/game/fake_page.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DESKTOP ((PixelSize){1280, 720})
#define assert_text(line, path, value) \
    assert_string_equal(json_string_value(json_at(line, path)), value)

static const Micros moment = 300 * MILLISECOND;

static FakePage *join(ServerDesc server, PixelSize size, bool touch)
{
    FakePage *page = page_open(server, size, "Ada");
    page->settings.starts_with_touch = touch;
    page_load(page);
    return page;
}

static SDL_Event key_event(SDL_EventType type, SDL_Scancode key)
{
    return (SDL_Event){
        .key = {.type = type, .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}};
}

static void click_at(FakePage *page, Uint8 button, Pixel at)
{
    SDL_Event event = {
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = button, .x = (int)at.x, .y = (int)at.y}};
    page_send(page, event);
    event.type = SDL_MOUSEBUTTONUP;
    page_send(page, event);
    page_run(page, moment);
}

static void press(FakePage *page, const char *item)
{
    assert_true(page_item(page, item).width > 0);
    if (page->window.touch)
        page_tap(page, area_centre(page_item(page, item)));
    else
        click_at(page, SDL_BUTTON_LEFT, area_centre(page_item(page, item)));
}

static void open_settings(FakePage *page, const char *tab)
{
    if (page->window.touch)
        page_tap(page, area_centre(page_control(page, "menu")));
    else
        page_press_key(page, SDLK_ESCAPE);
    page_look(page, "pause");
    press(page, "settings");
    press(page, tab);
}

TEST(every_stored_word_is_one_key_and_every_usual_binding_does_its_own_action)
{
    const struct {
        const char *word;
        SDL_Scancode key;
    } landmarks[] = {{"a", SDL_SCANCODE_A},
                     {"slash", SDL_SCANCODE_SLASH},
                     {"up", SDL_SCANCODE_UP},
                     {"context_menu", SDL_SCANCODE_APPLICATION},
                     {"yen", SDL_SCANCODE_INTERNATIONAL3},
                     {"right_super", SDL_SCANCODE_RGUI}};
    for (size_t i = 0; i < COUNT_OF(landmarks); i++) {
        SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym.scancode = landmarks[i].key}};
        assert_string_equal(binding_key_words[button_change_of(&event).code], landmarks[i].word);
    }
    for (int32_t code = MOUSE_CODE_COUNT + 1; binding_key_words[code]; code++) {
        SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym.scancode = binding_scancode(code)}};
        assert_int_equal(button_change_of(&event).code, code);
    }
    Preferences usual = {0};
    option_table_reset(preference_table, PREFERENCE_COUNT, &usual);
    for (int action = 0; action < INPUT_ACTION_COUNT; action++) {
        for (int slot = 0; slot < BINDING_SLOT_COUNT; slot++) {
            ButtonChange change = {usual.bindings.codes[action][slot], slot == SLOT_PAD, true};
            assert_int_equal(bindings_find(&usual.bindings, change).action,
                             change.code == UNBOUND ? INPUT_NONE : action);
        }
    }
}

TEST(a_taken_key_is_exchanged_and_escape_cancels_and_reset_undoes_it_all)
{
    FakePage *page = join(page_quiet_server(), DESKTOP, false);
    open_settings(page, "keys");
    press(page, "key_up");
    page_look(page, "capture");
    page_press_key(page, SDLK_r);
    assert_text(page->screen, "items.key_up.value", "R");
    assert_text(page->screen, "message", "Ready is now on W.");
    press(page, "key_lob");
    page_press_key(page, SDLK_ESCAPE);
    assert_text(page->screen, "items.key_lob.value", "Right click");
    press(page, "key_invite");
    click_at(page, SDL_BUTTON_X1, (Pixel){5, 5});
    assert_text(page->screen, "items.key_invite.value", "Mouse 4");
    press(page, "key_scores");
    SDL_Event held = key_event(SDL_KEYDOWN, SDL_SCANCODE_DELETE);
    page_send(page, held);
    held.key.repeat = 1;
    page_send(page, held);
    page_run(page, moment);
    assert_text(page->screen, "items.key_scores.value", "Delete");
    press(page, "key_chat");
    page_press_key(page, SDLK_t);
    press(page, "key_menu");
    page_press_key(page, SDLK_p);
    page_press_key(page, SDLK_DELETE);
    assert_text(page->screen, "items.key_menu.value", "");

    press(page, "back");
    press(page, "resume");
    page_press_key(page, SDLK_RETURN);
    assert_false(page->typing);
    page_press_key(page, SDLK_t);
    assert_true(page->typing);
    page_press_key(page, SDLK_ESCAPE);

    open_settings(page, "keys");
    press(page, "reset");
    assert_text(page->screen, "items.key_up.value", "W");
    assert_text(page->screen, "items.key_menu.value", "Esc");
    page_close(page);
}

static void assert_items_fit(FakePage *page, PixelSize size, json_t *seen)
{
    json_t *items = json_at(page->screen, "items"), *item, *other;
    const char *key, *other_key;
    json_object_foreach (items, key, item) {
        Area area = page_item(page, key);
        assert_between(area.x, 0, size.width - area.width);
        assert_between(area.y, 0, size.height - area.height);
        /* The trace gives only a slider's track. */
        if (strcmp(key, "volume") != 0 && strcmp(key, "music") != 0)
            assert_true(MIN(area.width, area.height) >= TOUCH_TARGET);
        json_object_foreach (items, other_key, other)
            assert_true(other == item || !area_overlaps(area, page_item(page, other_key)));
    }
    json_object_update(seen, items);
}

TEST(every_setting_can_be_reached_and_fits_at_every_size)
{
    const PixelSize sizes[] = {DESKTOP, PHONE_UPRIGHT, PHONE_SIDEWAYS, {360, 560}, {640, 320}};
    const char *const tabs[] = {"general", "keys", "gamepad"};
    const char *const settings[] = {"volume",     "music",  "shake",       "colour_blind",
                                    "large_text", "rumble", "swap_sticks", "fewer_flashes"};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        FakePage *page = page_open(page_quiet_server(), sizes[i], "Ada");
        page->settings.starts_with_touch = i > 0;
        page->settings.preferences.large_text = i > 2;
        page_load(page);
        json_t *seen = json_object();
        open_settings(page, "general");
        for (size_t tab = 0; tab < COUNT_OF(tabs); tab++) {
            press(page, tabs[tab]);
            page_look(page, tabs[tab]);
            assert_items_fit(page, sizes[i], seen);
            for (int turn = 0; turn < 3 && json_at(page->screen, "items.more"); turn++) {
                press(page, "more");
                assert_items_fit(page, sizes[i], seen);
            }
        }
        for (size_t j = 0; j < COUNT_OF(settings); j++)
            assert_non_null(json_at(seen, settings[j]));
        for (const Option *row = preference_table; row < preference_table + PREFERENCE_COUNT; row++)
            if (row->words == binding_key_words || row->words == binding_pad_words)
                assert_non_null(json_at(seen, row->name));
        press(page, "back");
        assert_text(page->screen, "screen", "pause");
        json_decref(seen);
        page_close(page);
    }
}

static void assert_lesson(FakePage *page, const char *lesson)
{
    page_run(page, 2 * SECOND);
    char name[32];
    snprintf(name, sizeof name, "lesson-%s", lesson);
    page_look(page, name);
    assert_text(page->frame, "view.lesson", lesson);
}

TEST(each_hint_stays_until_it_is_done_and_is_never_shown_again)
{
    ServerDesc server = page_quiet_server();
    server.config.room.rules.arena_wall_percent = 0;
    server.config.room.rules.arena_crate_percent = 15;
    FakePage *page = join(server, DESKTOP, false);
    page_run(page, 40 * SECOND);
    assert_lesson(page, "step");
    const SDL_Keycode steps[] = {SDLK_w, SDLK_a, SDLK_s, SDLK_d};
    for (size_t i = 0; !page->settings.preferences.lessons_done && i < COUNT_OF(steps); i++)
        page_press_key(page, steps[i]);
    assert_lesson(page, "bolt");
    click_at(page, SDL_BUTTON_LEFT, (Pixel){700, 300});
    assert_lesson(page, "lob");
    page_load(page);
    assert_lesson(page, "lob");
    page_press_key(page, SDLK_SPACE);
    assert_lesson(page, "chop");

    const SDL_Scancode ways[] = {SDL_SCANCODE_D, SDL_SCANCODE_S, SDL_SCANCODE_A, SDL_SCANCODE_W};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        page_send(page, key_event(SDL_KEYDOWN, ways[i]));
        page_run(page, 2 * SECOND);
        page_send(page, key_event(SDL_KEYUP, ways[i]));
    }
    assert_int_equal(page->settings.preferences.lessons_done, (1 << LESSON_COUNT) - 1);
    page_load(page);
    assert_null(json_at(page->frame, "view.lesson"));

    open_settings(page, "hints");
    press(page, "back");
    press(page, "resume");
    assert_lesson(page, "step");
    page_close(page);
}

TEST(a_finger_is_taught_too)
{
    const PixelSize sizes[] = {PHONE_UPRIGHT, PHONE_SIDEWAYS};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        FakePage *page = page_open(page_quiet_server(), sizes[i], "Ada");
        page->settings.starts_with_touch = true;
        page->settings.preferences.lessons_done = 1 << LESSON_STEP;
        page->settings.preferences.large_text = true;
        page_load(page);
        assert_lesson(page, "bolt");
        page_tap(page, (Pixel){sizes[i].width * 0.6, sizes[i].height * 0.4});
        assert_lesson(page, "lob");
        page_close(page);
    }
}

/* A Play with no App around it, so that its own functions can be called. */
typedef struct BarePlay {
    FakePage *page;
    Devices devices;
    PlaySession session;
} BarePlay;

static void run_bare(BarePlay *bare, Micros span)
{
    Match *match = bare->page->match;
    SessionFailure failure;
    for (Micros end = match->now + span; match->now < end;) {
        match_run(match, SECOND / TICK_HZ);
        assert_true(play_session_update(&bare->session, match->now, &failure));
    }
}

static BarePlay *open_bare(void)
{
    BarePlay *bare = allocate(1, sizeof *bare);
    FakePage *page = bare->page = page_open(page_quiet_server(), DESKTOP, "Ada");
    play_session_init(&bare->session, NULL,
                      (PlayDesc){.settings = &page->settings,
                                 .preferences = &page->settings.preferences,
                                 .window = &page->window,
                                 .sound = sound_open(),
                                 .trace = &page->trace,
                                 .devices = &bare->devices});
    play_session_begin(&bare->session, &page->settings.request, page->match->now);
    run_bare(bare, SECOND);
    return bare;
}

static void close_bare(BarePlay *bare)
{
    play_session_end(&bare->session, bare->page->match->now);
    sound_close(bare->session.play_desc.sound);
    page_close(bare->page);
    free(bare);
}

TEST(ready_and_invite_are_asked_for_and_prompted_on_each_device)
{
    BarePlay *bare = open_bare();
    Play *play = bare->session.play;
    SDL_Event ready = key_event(SDL_KEYDOWN, SDL_SCANCODE_R);
    SDL_Event invite = pad_event(PAD_PRESSED, PAD_WEST);
    assert_int_equal(play_handle(play, &ready), PLAY_WANTS_READY);
    assert_int_equal(play_handle(play, &invite), PLAY_WANTS_INVITE);

    const char *const prompts[] = {[DEVICE_KEYBOARD] = "R",
                                   [DEVICE_TOUCH] = "",
                                   [DEVICE_XBOX_PAD] = "A",
                                   [DEVICE_PLAYSTATION_PAD] = "Cross",
                                   [DEVICE_NINTENDO_PAD] = "B"};
    for (size_t device = 0; device < COUNT_OF(prompts); device++) {
        bare->devices.in_use = (InputDevice)device;
        run_bare(bare, moment);
        Prompt prompt = frame_view_prompt(play_frame(play), INPUT_READY);
        assert_string_equal(prompt.text, prompts[device]);
    }
    SDL_Event chat = key_event(SDL_KEYDOWN, SDL_SCANCODE_RETURN);
    play_handle(play, &chat);
    assert_int_equal(play_handle(play, &ready), PLAY_WANTS_NOTHING);
    assert_int_equal(play_handle(play, &invite), PLAY_WANTS_NOTHING);
    close_bare(bare);
}

static Guest *add_guest(BarePlay *bare, const char *name)
{
    Guest *guest = match_add(bare->page->match, (GuestDesc){.client.name = name});
    run_bare(bare, 2 * SECOND);
    return guest;
}

static bool is_heard(BarePlay *bare, Guest *guest, const char *text)
{
    assert_null(client_say(guest->client, text));
    run_bare(bare, 2 * SECOND);
    return strcmp(bare->page->last_chat, text) == 0;
}

TEST(a_muted_player_stays_unheard_after_coming_back_under_another_number)
{
    BarePlay *bare = open_bare();
    Play *play = bare->session.play;
    Guest *bob = add_guest(bare, "Bob");
    uint32_t first = client_room(bob->client)->own_number;
    assert_true(is_heard(bare, bob, "one"));
    play_set_muted(play, first, true);
    assert_false(is_heard(bare, bob, "two"));

    client_leave(bob->client);
    run_bare(bare, 2 * SECOND);
    Guest *eve = add_guest(bare, "Eve");
    bob = add_guest(bare, "BOB");
    uint32_t second = client_room(bob->client)->own_number;
    assert_int_not_equal(first, second);
    assert_true(is_heard(bare, eve, "three"));
    assert_true(play_is_muted(play, second));
    assert_false(is_heard(bare, bob, "four"));
    play_set_muted(play, second, false);
    assert_true(is_heard(bare, bob, "five"));

    uint32_t own = play_frame(play)->room->own_number;
    play_set_muted(play, own, true);
    play_set_muted(play, 999, true);
    assert_false(play_is_muted(play, own) || play_is_muted(play, 999));
    close_bare(bare);
}

static void say(BarePlay *bare, const char *text)
{
    SDL_Event enter = key_event(SDL_KEYDOWN, SDL_SCANCODE_RETURN), typed = {.type = SDL_TEXTINPUT};
    text_copy(typed.text.text, sizeof typed.text.text, text);
    play_handle(bare->session.play, &enter);
    play_handle(bare->session.play, &typed);
    play_handle(bare->session.play, &enter);
    run_bare(bare, 2 * SECOND);
}

TEST(the_mute_commands_take_a_name_and_are_never_sent)
{
    BarePlay *bare = open_bare();
    Guest *bob = add_guest(bare, "Big Bob");
    assert_true(is_heard(bare, bob, "one"));
    say(bare, "/mute");
    say(bare, "/mute Nobody");
    say(bare, "/mute  big bob");
    assert_string_equal(bare->page->last_chat, "one");
    assert_false(is_heard(bare, bob, "two"));
    say(bare, "/unmute Big Bob");
    assert_true(is_heard(bare, bob, "three"));
    say(bare, "/muted trumpet");
    assert_string_equal(bare->page->last_chat, "/muted trumpet");
    close_bare(bare);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stored_word_is_one_key_and_every_usual_binding_does_its_own_action),
        cmocka_unit_test(a_taken_key_is_exchanged_and_escape_cancels_and_reset_undoes_it_all),
        cmocka_unit_test(every_setting_can_be_reached_and_fits_at_every_size),
        cmocka_unit_test(each_hint_stays_until_it_is_done_and_is_never_shown_again),
        cmocka_unit_test(a_finger_is_taught_too),
        cmocka_unit_test(ready_and_invite_are_asked_for_and_prompted_on_each_device),
        cmocka_unit_test(a_muted_player_stays_unheard_after_coming_back_under_another_number),
        cmocka_unit_test(the_mute_commands_take_a_name_and_are_never_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
