/* Reads a server's greeting, or is turned away by it, on a page of each size. */
#include "common/base/text.h"
#include "tests/game/community_page.h"

static void assert_clipboard_has_the_identity(void)
{
    char fingerprint[FINGERPRINT_SIZE], *copied = SDL_GetClipboardText();
    player_key_fingerprint(page->settings.identity.public_key, fingerprint);
    assert_string_equal(copied, fingerprint);
    SDL_free(copied);
}

TEST(the_longest_greeting_waits_to_be_seen_and_can_be_read_again)
{
    for (const DeviceShape *const *shape = tried; shape < tried + COUNT_OF(tried); shape++) {
        ServerDesc server = page_quiet_server();
        char *motd = server.config.community.motd;
        static const char sentence[] = "Be kind to newcomers, and share the health. ";
        for (size_t i = 0; i < MOTD_SIZE - 1; i++)
            motd[i] = sentence[i % strlen(sentence)];
        server.config.community.chat_log = true;
        open_page(*shape, server, "Ada");
        page_load(page);
        page_run(page, 25 * SECOND);
        page_look(page, "greeting-card");
        page_run(page, 300 * MILLISECOND);
        int64_t length = whole_at(page->frame, "community.greeting_unread"), read = 0;
        assert_true(length > MOTD_SIZE);

        open_the_menu();
        assert_menu_fits(page, *shape, "pause-community");
        choose("greeting");
        assert_menu_fits(page, *shape, "greeting");
        while ((read += (int64_t)strlen(text_at(page->screen, "note"))) < length)
            choose("more");
        assert_int_equal(read, length);
        assert_holds(page->screen, "note", "Chat on this server is logged.");
        choose("back");
        choose("resume");
        if (page->settings.starts_with_touch)
            page_tap(page, area_centre(page_control(page, "chat")));
        else
            page_press_key(page, SDLK_RETURN);
        page_look(page, "chat-logged");
        page_close(page);
    }
}

TEST(a_greeting_goes_after_a_slow_reader_has_had_time_for_it)
{
    ServerDesc server = page_quiet_server();
    text_copy(server.config.community.motd, MOTD_SIZE, "Be kind.");
    open_page(&shapes[3], server, "Ada");
    page_load(page);
    int frames = 0;
    for (; whole_at(page->frame, "community.greeting_unread") > 0 && frames < 100; frames++) {
        page_look(page, NULL);
        page_run(page, 200 * MILLISECOND);
    }
    assert_in_range(frames, 15, 30);
    page_close(page);
}

TEST(a_private_server_lets_the_player_copy_the_identity_that_it_asks_for)
{
    ServerDesc server = page_quiet_server();
    server.config.allow_list = true;
    open_page(&shapes[2], server, "Ada");
    page_load(page);
    assert_menu_fits(page, &shapes[2], "not-allowed");
    choose("identity");
    assert_clipboard_has_the_identity();
    put_page_on(ACCESS_ALLOWED, (AccessEntry){0});
    choose("join");
    assert_screen("playing");

    SDL_SetClipboardText("");
    open_the_menu();
    choose("settings");
    choose("identity");
    assert_clipboard_has_the_identity();
    page_look(page, "settings-identity");

    put_page_on(ACCESS_BANS, (AccessEntry){.expires = 7200, .reason = WIDE_NAME " spam"});
    page_run(page, SECOND);
    assert_holds(page->screen, "message", "2 hours");
    assert_holds(page->screen, "message", "spam. Ask the host");
    assert_menu_fits(page, &shapes[2], "banned");
    page_close(page);
}

TEST(a_spectator_with_no_place_can_play_instead)
{
    ServerDesc server = page_quiet_server();
    server.config.limits_spectators = true;
    open_page(&shapes[2], server, "Ada");
    page->settings.request.spectate = true;
    page_load(page);
    assert_menu_fits(page, &shapes[2], "no-spectators");
    choose("play");
    assert_non_null(json_at(page->frame, "own"));
    page_close(page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_longest_greeting_waits_to_be_seen_and_can_be_read_again),
        cmocka_unit_test(a_greeting_goes_after_a_slow_reader_has_had_time_for_it),
        cmocka_unit_test(a_private_server_lets_the_player_copy_the_identity_that_it_asks_for),
        cmocka_unit_test(a_spectator_with_no_place_can_play_instead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
