/* Goes through the leaderboard, and the ways to it from a round, on a page of each size. */
#include "common/base/text.h"
#include "tests/game/community_page.h"
#include "tests/sim/support/cheats.h"

enum { LATEST_ROUND = 3 };

static char opened_url[512];

/* It takes the place of SDL's, which would start a browser. */
int SDL_OpenURL(const char *url)
{
    text_copy(opened_url, sizeof opened_url, url);
    return 0;
}

static void announce(Recorded recorded)
{
    admin_announce_record(page->match->server, match_room(page->match)->id, &recorded);
    page_run(page, 300 * MILLISECOND);
}

TEST(the_leaderboard_fits_every_window_and_pages_through_all_its_rows)
{
    for (const DeviceShape *const *shape = tried; shape < tried + COUNT_OF(tried); shape++) {
        open_page(*shape, page_quiet_server(), "");
        open_the_list();
        choose("leaderboard");
        assert_menu_fits(page, *shape, "leaderboard");
        choose("game");
        assert_text(page->screen, "items.day.value", "2024-10-04");
        size_t rows = json_array_size(json_at(page->screen, "rows"));
        while (rows < BOARD_ROWS) {
            choose("more");
            rows += json_array_size(json_at(page->screen, "rows"));
        }
        assert_int_equal(rows, BOARD_ROWS);
        assert_menu_fits(page, *shape, "leaderboard-daily");
        choose("difficulty");
        assert_holds(page->screen, "message", "No round");
        choose("back");
        assert_screen("room_list");
        page_close(page);
    }
}

TEST(the_leaderboard_steps_through_the_maps_both_ways)
{
    for (const DeviceShape *const *shape = tried; shape < tried + COUNT_OF(tried); shape++) {
        open_page_with_a_map(*shape);
        choose("leaderboard");
        assert_menu_fits(page, *shape, "leaderboard-map");
        choose("game");
        choose("map");
        assert_text(page->screen, "items.map.value", "Map 3 of very many");
        choose("difficulty");
        assert_string_equal(asked.map, "3");
        assert_menu_fits(page, *shape, "leaderboard-daily-map");
        choose("map");
        page_press_key(page, SDLK_LEFT);
        page_run(page, SECOND);
        assert_string_equal(asked.map, "3");
        page_close(page);
    }
}

TEST(a_gamepad_reaches_every_choice_of_the_leaderboard)
{
    open_page(&desktop, page_quiet_server(), "");
    open_the_list();
    choose("leaderboard");
    static const PadButton presses[] = {PAD_RIGHT, PAD_DOWN, PAD_LEFT, PAD_DOWN,
                                        PAD_LEFT,  PAD_LEFT, PAD_DOWN, PAD_LEFT};
    for (size_t i = 0; i < COUNT_OF(presses); i++) {
        page_press_button(page, presses[i]);
        page_run(page, 400 * MILLISECOND);
    }
    assert_string_equal(asked.room_type, "daily");
    assert_int_equal(asked.difficulty, CAMPAIGN_EASY);
    assert_int_equal(asked.team_size, 20);
    assert_int_equal(asked.day, TODAY - 1);
    page_press_button(page, PAD_EAST);
    assert_screen("room_list");
    page_close(page);
}

TEST(a_board_that_is_not_kept_or_cannot_be_read_says_so)
{
    open_page(&shapes[2], page_quiet_server(), "");
    open_the_list();
    board_status = BOARD_NOT_KEPT;
    choose("leaderboard");
    assert_holds(page->screen, "message", "keeps no rounds");
    board_status = BOARD_FAILED;
    choose("game");
    assert_holds(page->screen, "message", "cannot read");
    assert_int_equal(json_array_size(json_at(page->screen, "rows")), 0);
    page_look(page, "leaderboard-failed");
    page_close(page);
}

TEST(the_results_lead_to_the_rounds_board_and_let_a_ballot_be_answered)
{
    for (const DeviceShape *const *shape = tried; shape < tried + COUNT_OF(tried); shape++) {
        open_page(*shape, hasty_campaign(1), "Ada");
        page_load(page);
        Guest *bob = add_friend("Bob"), *wide = add_friend(WIDE_NAME);
        run_until(page, "stage", "wave");
        down_everyone(page);
        announce(
            (Recorded){LATEST_ROUND, true, 3, {"campaign", CAMPAIGN_NORMAL, .team_size = 3}, ""});
        assert_holds(page->frame, "community.record", "rank 3");
        call_vote(bob, wide);
        assert_menu_fits(page, *shape, "results-recorded");
        choose("leaderboard");
        assert_int_equal(asked.team_size, 3);
        page_look(page, "leaderboard-latest");
        choose("back");
        assert_text(page->frame, "campaign.dialog", "results");
        page_press_button(page, PAD_EAST);
        page_run(page, 300 * MILLISECOND);
        assert_text(page->frame, "community.ballot.stage", "failed");
        page_close(page);
    }
}

static void end_recorded_round(const DeviceShape *shape, ServerDesc server, uint16_t web_port)
{
    server.config.room.rules.invulnerable = false;
    open_page(shape, server, "Ada");
    has_replays = true;
    server_set_web_address(page->match->server, &(WebAddress){.port = web_port});
    page_load(page);
    while (!json_is_true(json_at(page->frame, "room.over"))) {
        cheat_hurt(match_room(page->match)->world, page_player(page), 100);
        page_run(page, 200 * MILLISECOND);
    }
    announce(
        (Recorded){LATEST_ROUND, true, 3, {"campaign", CAMPAIGN_NORMAL, .team_size = 3}, REPLAY});
    page_run(page, 500 * MILLISECOND);
}

static void assert_opens_replay(const char *item)
{
    opened_url[0] = '\0';
    press(item);
    assert_string_equal(opened_url, "http://game.test:8080/?replay=" REPLAY);
}

TEST(a_round_and_its_row_link_to_its_replay_only_where_there_is_a_web_port)
{
    for (const DeviceShape *const *shape = tried; shape < tried + COUNT_OF(tried); shape++) {
        end_recorded_round(*shape, hasty_campaign(1), 8080);
        assert_menu_fits(page, *shape, "results-replay");
        assert_opens_replay("replay");
        open_the_menu();
        choose("leaderboard");
        page_look(page, "leaderboard-replays");
        if (page->settings.starts_with_touch)
            assert_menu_fits(page, *shape, NULL);
        assert_int_equal(page_item(page, "replay:2").width, 0);
        assert_opens_replay("replay:1");
        page_close(page);
    }
    end_recorded_round(&shapes[2], page_quiet_server(), 8080);
    assert_menu_fits(page, &shapes[2], "scoreboard-replay");
    assert_opens_replay("replay");
    page_close(page);

    end_recorded_round(&desktop, hasty_campaign(1), 0);
    assert_int_equal(page_item(page, "replay").width, 0);
    choose("leaderboard");
    assert_int_equal(json_array_size(json_at(page->screen, "rows")), BOARD_ROWS);
    assert_int_equal(page_item(page, "replay:1").width, 0);
    page_close(page);
}

TEST(the_scoreboard_tells_of_an_unranked_round_until_the_next_begins)
{
    for (const DeviceShape *const *shape = tried; shape < tried + COUNT_OF(tried); shape++) {
        ServerDesc server = page_quiet_server();
        server.config.room.rules.invulnerable = false;
        server.config.room.rules.scoreboard_ticks = 4 * TICK_HZ;
        open_page(*shape, server, "Ada");
        page_load(page);
        while (!json_is_true(json_at(page->frame, "room.over"))) {
            cheat_hurt(match_room(page->match)->world, page_player(page), 100);
            page_run(page, 200 * MILLISECOND);
        }
        announce((Recorded){.round = 1, .board = {"survival", CAMPAIGN_NORMAL, 1, 0}});
        assert_holds(page->frame, "community.record", "not ranked");
        assert_menu_fits(page, *shape, "scoreboard-recorded");
        choose("leaderboard");
        assert_screen("leaderboard");
        page_run(page, 4 * SECOND);
        assert_screen("playing");
        assert_text(page->frame, "community.record", "");
        page_close(page);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_leaderboard_fits_every_window_and_pages_through_all_its_rows),
        cmocka_unit_test(the_leaderboard_steps_through_the_maps_both_ways),
        cmocka_unit_test(a_gamepad_reaches_every_choice_of_the_leaderboard),
        cmocka_unit_test(a_board_that_is_not_kept_or_cannot_be_read_says_so),
        cmocka_unit_test(the_results_lead_to_the_rounds_board_and_let_a_ballot_be_answered),
        cmocka_unit_test(a_round_and_its_row_link_to_its_replay_only_where_there_is_a_web_port),
        cmocka_unit_test(the_scoreboard_tells_of_an_unranked_round_until_the_next_begins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
