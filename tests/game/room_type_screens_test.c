/* Chooses a room's type and its map, on a page of each size. */
#include "tests/game/community_page.h"

TEST(a_room_is_made_of_the_chosen_type_once_its_password_is_given)
{
    for (const DeviceShape *const *shape = tried; shape < tried + COUNT_OF(tried); shape++) {
        open_page(*shape, page_quiet_server(), "");
        open_the_list();
        assert_menu_fits(page, *shape, "list-with-open-room");
        choose("new_room");
        choose("game");
        assert_holds(page->screen, "note", "for up to 4");
        choose("game");
        assert_holds(page->screen, "note", "needs the host's password");
        assert_menu_fits(page, *shape, "new-room-type");
        choose("make");
        assert_screen("new_room");
        assert_text(page->screen, "focus", "room_password");
        page_type(page, "sesame");
        choose("make");
        assert_string_equal(match_room(page->match)->type.name, "club");
        assert_menu_fits(page, *shape, "lobby-with-top-10");
        choose("leaderboard");
        assert_string_equal(asked.room_type, "club");
        choose("back");
        assert_screen("playing");
        page_close(page);
    }
}

TEST(an_empty_room_that_is_always_open_is_entered_with_its_password)
{
    open_page(&desktop, page_quiet_server(), "");
    open_the_list();
    choose("room:club");
    page_type(page, "sesame");
    choose("join");
    assert_text(page->frame, "room.name", "club");
    page_close(page);
}

TEST(a_type_that_has_gone_leads_back_to_a_fresh_list)
{
    open_page(&desktop, page_quiet_server(), "");
    open_the_list();
    choose("new_room");
    choose("game");
    page->match->desc.config.other_type_count = 0;
    server_configure(page->match->server, &page->match->desc.config);
    choose("make");
    assert_screen("room_list");
    assert_holds(page->screen, "message", "no such type");
    choose("new_room");
    choose("make");
    assert_screen("playing");
    page_close(page);
}

TEST(a_leader_chooses_a_map_whose_name_author_and_look_are_then_shown)
{
    for (const DeviceShape *const *shape = tried; shape < tried + COUNT_OF(tried); shape++) {
        open_page_with_a_map(*shape);
        choose("new_room");
        choose("make");
        choose("room");
        choose("set:map");
        assert_menu_fits(page, *shape, "room-map");
        assert_null(json_at(page->frame, "room.map"));
        choose("start");
        page_run(page, 4 * SECOND);
        assert_text(page->frame, "room.map.title", WIDE_NAME);
        assert_text(page->frame, "room.map.author", "%s%n \uFFFD[2J שלום");
        assert_text(page->frame, "room.map.look", "glacier");
        page_look(page, "map-card");
        page_close(page);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_is_made_of_the_chosen_type_once_its_password_is_given),
        cmocka_unit_test(an_empty_room_that_is_always_open_is_entered_with_its_password),
        cmocka_unit_test(a_type_that_has_gone_leads_back_to_a_fresh_list),
        cmocka_unit_test(a_leader_chooses_a_map_whose_name_author_and_look_are_then_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
