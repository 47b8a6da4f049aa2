/* bans.json, and which arguments of `arcfire-ctl ban` are addresses. */
#include "server/ctl/commands.h"
#include "server/data/ban_list.h"
#include "tests/data/scratch_folder.h"

#define FILE_NAME "bans.json"

static IpAddress ip(const char *text)
{
    IpAddress parsed;
    assert_true(ip_parse(text, &parsed));
    return parsed;
}

static BanList load(void)
{
    BanList list;
    assert_true(ban_list_load(&list, &folder, &problem));
    return list;
}

static void reload(BanList *list)
{
    ban_list_destroy(list);
    *list = load();
}

static size_t count(const BanList *list)
{
    return json_array_size(ban_list_entries(list));
}

static const char *field(const BanList *list, size_t nth, const char *key)
{
    return json_string_value(json_object_get(json_array_get(ban_list_entries(list), nth), key));
}

TEST(bans_and_their_lifting_survive_a_restart)
{
    BanList list = load();
    assert_int_equal(count(&list), 0);
    assert_true(ban_list_add(&list, ip("203.0.113.1"), "Ada", "", &problem));
    assert_true(ban_list_add(&list, ip("203.0.113.2"), "Zoë", "said \"no\"", &problem));
    assert_true(ban_list_remove(&list, ip("203.0.113.1"), &problem));
    reload(&list);
    assert_int_equal(count(&list), 1);
    assert_false(ban_list_contains(&list, ip("203.0.113.1")));
    assert_true(ip_equal(ban_list_ip(&list, 0), ip("203.0.113.2")));
    assert_string_equal(field(&list, 0, "name"), "Zoë");
    assert_string_equal(field(&list, 0, "reason"), "said \"no\"");
    assert_int_equal(strlen(field(&list, 0, "since")), strlen("2026-01-31T23:59:59Z"));
    ban_list_destroy(&list);
}

TEST(a_second_ban_of_an_address_replaces_the_first_however_it_is_spelled)
{
    put(FILE_NAME, "{\"version\": 1, \"bans\": [{\"address\": \"::ffff:203.0.113.1\"}, "
                   "{\"address\": \"2001:DB8:0::9\"}]}");
    BanList list = load();
    assert_true(ban_list_add(&list, ip("203.0.113.1"), "", "again", &problem));
    assert_true(ban_list_add(&list, ip("2001:db8::9"), "", "again", &problem));
    reload(&list);
    assert_int_equal(count(&list), 2);
    assert_string_equal(field(&list, 0, "address"), "203.0.113.1");
    assert_string_equal(field(&list, 1, "address"), "2001:db8::9");
    assert_string_equal(field(&list, 1, "reason"), "again");
    ban_list_destroy(&list);
}

TEST(the_file_of_release_0_1_0_is_read_and_is_written_back_the_same)
{
    put(FILE_NAME, RELEASED_FILE(FILE_NAME));
    BanList list = load();
    assert_true(ban_list_contains(&list, ip("203.0.113.9")));
    assert_true(ban_list_add(&list, ip("203.0.113.1"), "", "", &problem));
    assert_true(ban_list_remove(&list, ip("203.0.113.1"), &problem));
    char *written = strdup(text_of(FILE_NAME));
    assert_string_equal(written, RELEASED_FILE(FILE_NAME));
    free(written);
    ban_list_destroy(&list);
}

TEST(unknown_fields_of_the_file_and_of_a_ban_are_kept)
{
    put(FILE_NAME, "{\"version\": 1, \"note\": \"ours\", "
                   "\"bans\": [{\"address\": \"203.0.113.9\", \"until\": \"May\"}]}");
    BanList list = load();
    assert_true(ban_list_add(&list, ip("203.0.113.1"), "", "", &problem));
    reload(&list);
    assert_string_equal(field(&list, 0, "until"), "May");
    assert_non_null(strstr(text_of(FILE_NAME), "\"note\": \"ours\""));
    ban_list_destroy(&list);
}

TEST(a_damaged_or_newer_file_is_refused_and_left_untouched)
{
    const char *const cases[][2] = {
        {"{\"version\": 1, \"bans\": [", "mend the file"},
        {"{\"version\": 1, \"bans\": {}}", "has no list of \"bans\""},
        {"{\"version\": 1, \"bans\": [\"203.0.113.9\"]}", "ban 1 has no \"address\""},
        {"{\"version\": 1, \"bans\": [{\"address\": \"203.0.113.9\"}, "
         "{\"address\": \"203.0.113.0/24\"}]}",
         "ban 2 has no \"address\""},
        {"{\"version\": 1, \"bans\": [{\"address\": \"[::1]:7777\"}]}", "ban 1 has no \"address\""},
        {"{\"version\": 2, \"bans\": []}", "upgrade the program"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put(FILE_NAME, cases[i][0]);
        BanList list;
        assert_false(ban_list_load(&list, &folder, &problem));
        assert_problem_mentions(cases[i][1]);
        assert_string_equal(text_of(FILE_NAME), cases[i][0]);
    }
}

TEST(a_change_that_cannot_be_saved_is_not_made)
{
    BanList list = load();
    assert_true(ban_list_add(&list, ip("203.0.113.1"), "", "", &problem));
    block_writes(FILE_NAME);
    assert_false(ban_list_add(&list, ip("203.0.113.2"), "", "", &problem));
    assert_false(ban_list_remove(&list, ip("203.0.113.1"), &problem));
    assert_true(ban_list_contains(&list, ip("203.0.113.1")));
    assert_false(ban_list_contains(&list, ip("203.0.113.2")));
    ban_list_destroy(&list);
}

TEST(a_full_list_takes_a_new_ban_only_after_one_is_lifted)
{
    BanList list = load();
    for (uint32_t i = 0; i < BAN_LIST_MAX; i++) {
        char address[ADDRESS_TEXT_SIZE];
        ip_format(ip_from_v4(0x0a000000 + i), address);
        json_array_append_new(ban_list_entries(&list), json_pack("{ss}", "address", address));
    }
    assert_false(ban_list_add(&list, ip("203.0.113.1"), "", "", &problem));
    assert_problem_mentions("10000 bans already");
    assert_true(ban_list_remove(&list, ip("10.0.0.1"), &problem));
    assert_true(ban_list_add(&list, ip("203.0.113.1"), "", "", &problem));
    ban_list_destroy(&list);
}

TEST(ctl_takes_text_that_looks_like_ipv6_for_a_players_name)
{
    const char *const cases[][2] = {
        {"203.0.113.9", "address"}, {"Ada", "player"}, {"ace::b0b", "player"},
        {"2001:db8::9", "address"}, {"::", "player"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        json_t *body = commands_find("ban")->make_body(cases[i][0], &(CtlSettings){0}, NULL);
        assert_non_null(json_object_get(body, cases[i][1]));
        json_decref(body);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(bans_and_their_lifting_survive_a_restart),
        FOLDER_TEST(a_second_ban_of_an_address_replaces_the_first_however_it_is_spelled),
        FOLDER_TEST(the_file_of_release_0_1_0_is_read_and_is_written_back_the_same),
        FOLDER_TEST(unknown_fields_of_the_file_and_of_a_ban_are_kept),
        FOLDER_TEST(a_damaged_or_newer_file_is_refused_and_left_untouched),
        FOLDER_TEST(a_change_that_cannot_be_saved_is_not_made),
        FOLDER_TEST(a_full_list_takes_a_new_ban_only_after_one_is_lifted),
        FOLDER_TEST(ctl_takes_text_that_looks_like_ipv6_for_a_players_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
