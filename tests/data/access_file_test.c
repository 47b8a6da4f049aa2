/* bans.json and the other lists. */
#include "common/base/text.h"
#include "server/data/access_file.h"
#include "tests/data/scratch_folder.h"

#define FILE_NAME "bans.json"
#define ADA "0123-4567-89ab-cdef"

enum { NOON = 1798632000 }; /* 2026-12-30T12:00:00Z */

static Subject at(const char *range)
{
    Subject subject = {.has_range = true};
    assert_true(ip_range_parse(range, &subject.range));
    return subject;
}

static AccessFile load_list(AccessKind kind)
{
    AccessFile file;
    assert_true(access_file_load(&file, &folder, kind, &problem));
    return file;
}

static AccessFile load(void)
{
    return load_list(ACCESS_BANS);
}

static void reload(AccessFile *file)
{
    access_file_destroy(file);
    *file = load_list(file->kind);
}

static json_t *entries(const AccessFile *file)
{
    return json_object_get(file->json, access_list_names[file->kind]);
}

static const char *field(const AccessFile *file, size_t nth, const char *key)
{
    return json_string_value(json_object_get(json_array_get(entries(file), nth), key));
}

static bool add_until(AccessFile *file, Subject subject, const char *name, const char *reason,
                      int64_t expires, bool only_lengthens)
{
    AccessChange change = {{subject, expires, ""}, name, "", only_lengthens};
    text_copy(change.entry.reason, REASON_SIZE, reason);
    return access_file_add(file, &change, NOON, &problem);
}

static bool add(AccessFile *file, const char *range, const char *name, const char *reason)
{
    return add_until(file, at(range), name, reason, 0, false);
}

static bool remove_nth(AccessFile *file, size_t nth)
{
    json_t *chosen = json_pack("[O]", json_array_get(entries(file), nth));
    bool removed = access_file_remove(file, chosen, NOON, &problem);
    json_decref(chosen);
    return removed;
}

static bool holds(const AccessFile *file, const char *ip, const char *identity, const char *name,
                  int64_t moment)
{
    Person person = {.ip = at(ip).range.first};
    text_copy(person.identity, FINGERPRINT_SIZE, identity);
    text_copy(person.name, NAME_SIZE, name);
    AccessList list = access_file_compile(file);
    bool found = access_list_find(&list, &person, moment);
    free(list.entries);
    return found;
}

static bool holds_address(const AccessFile *file, const char *ip)
{
    return holds(file, ip, "", "", NOON);
}

TEST(bans_and_their_lifting_survive_a_restart)
{
    AccessFile file = load();
    assert_true(add(&file, "203.0.113.1", "Ada", ""));
    assert_true(add(&file, "203.0.113.2", "Zoë", "said \"no\""));
    assert_true(remove_nth(&file, 0));
    reload(&file);
    assert_false(holds_address(&file, "203.0.113.1"));
    assert_true(holds_address(&file, "203.0.113.2"));
    assert_string_equal(field(&file, 0, "name"), "Zoë");
    assert_string_equal(field(&file, 0, "reason"), "said \"no\"");
    assert_string_equal(field(&file, 0, "since"), "2026-12-30T12:00:00Z");
    access_file_destroy(&file);
}

TEST(a_second_ban_of_an_address_replaces_the_first_however_it_is_spelled)
{
    put(FILE_NAME, "{\"version\": 1, \"bans\": [{\"address\": \"::ffff:203.0.113.1\"}, "
                   "{\"address\": \"2001:DB8:0::9\"}]}");
    AccessFile file = load();
    assert_true(add(&file, "203.0.113.1", "", "again"));
    assert_true(add(&file, "2001:db8::9", "", "again"));
    reload(&file);
    assert_int_equal(json_array_size(entries(&file)), 2);
    assert_string_equal(field(&file, 0, "address"), "203.0.113.1");
    assert_string_equal(field(&file, 1, "address"), "2001:db8::9");
    assert_string_equal(field(&file, 1, "reason"), "again");
    access_file_destroy(&file);
}

TEST(a_second_entry_keeps_the_name_and_the_reason_that_it_does_not_give)
{
    for (AccessKind kind = ACCESS_BANS; kind <= ACCESS_ALLOWED; kind++) {
        AccessFile file = load_list(kind);
        assert_true(add(&file, "203.0.113.1", "Ada", "spam"));
        assert_true(add(&file, "203.0.113.1", "", ""));
        assert_true(add_until(&file, (Subject){.identity = ADA}, "Bob", "threats", 0, false));
        Subject with_address = at("203.0.113.7");
        text_copy(with_address.identity, FINGERPRINT_SIZE, ADA);
        assert_true(add_until(&file, with_address, "", "", 0, false));
        reload(&file);
        assert_string_equal(field(&file, 0, "name"), "Ada");
        assert_string_equal(field(&file, 0, "reason"), "spam");
        assert_string_equal(field(&file, 2, "name"), "Bob");
        assert_string_equal(field(&file, 2, "reason"), "threats");
        access_file_destroy(&file);
    }
}

TEST(a_timed_kick_never_shortens_a_ban_and_the_host_can)
{
    AccessFile file = load();
    assert_true(add(&file, "203.0.113.1", "Ada", "spam"));
    assert_true(add_until(&file, at("203.0.113.1"), "Ada", "cool off", NOON + 60, true));
    assert_true(holds(&file, "203.0.113.1", "", "", NOON + 61));
    assert_string_equal(field(&file, 0, "reason"), "spam");
    assert_true(add_until(&file, at("203.0.113.1"), "", "", NOON + 60, false));
    reload(&file);
    assert_true(holds(&file, "203.0.113.1", "", "", NOON + 59));
    assert_false(holds(&file, "203.0.113.1", "", "", NOON + 60));
    access_file_destroy(&file);
}

TEST(ranges_hold_their_own_addresses_and_no_others)
{
    AccessFile file = load();
    assert_true(add(&file, "203.0.113.77/24", "", ""));
    assert_true(add(&file, "2001:db8:aa00::/40", "", ""));
    assert_true(add(&file, "2001:db8:1:2::9", "", ""));
    assert_string_equal(field(&file, 0, "address"), "203.0.113.0/24");
    const char *const inside[] = {"203.0.113.0", "203.0.113.255", "::ffff:203.0.113.4",
                                  "2001:db8:aaff::1", "2001:db8:1:2:ffff::1"};
    const char *const outside[] = {"203.0.112.255", "203.0.114.0",
                                   "2001:db8:ab00::", "2001:db8:1:3::9", "cb00:7100::"};
    for (size_t i = 0; i < COUNT_OF(inside); i++) {
        assert_true(holds_address(&file, inside[i]));
        assert_false(holds_address(&file, outside[i]));
    }
    access_file_destroy(&file);
}

TEST(the_file_of_release_0_1_0_is_read_and_is_written_back_the_same)
{
    put(FILE_NAME, RELEASED_FILE(FILE_NAME));
    AccessFile file = load();
    assert_true(holds_address(&file, "203.0.113.9"));
    assert_true(add(&file, "203.0.113.0/25", "", ""));
    assert_non_null(strstr(text_of(FILE_NAME), "\"version\": 2"));
    assert_true(remove_nth(&file, 1));
    char *written = strdup(text_of(FILE_NAME));
    assert_string_equal(written, RELEASED_FILE(FILE_NAME));
    free(written);
    access_file_destroy(&file);
}

TEST(the_fixtures_of_the_lists_are_read)
{
    AccessFile files[ACCESS_KINDS];
    DataFolder fixtures = {SOURCE_DIR "/tests/fixtures/formats/lists", -1};
    assert_true(access_files_load(files, &fixtures, &problem));
    assert_true(holds(&files[ACCESS_BANS], "198.51.100.1", ADA, "", NOON));
    assert_true(holds(&files[ACCESS_BANS], "203.0.113.200", "", "", NOON));
    assert_false(holds(&files[ACCESS_BANS], "203.0.113.200", "", "", NOON + 3600));
    assert_true(holds(&files[ACCESS_MUTES], "192.0.2.4", "", "BOB", NOON));
    assert_false(holds(&files[ACCESS_MUTES], "192.0.2.4", "", "Cy", NOON));
    assert_true(holds_address(&files[ACCESS_ALLOWED], "2001:db8::1"));
    assert_true(holds(&files[ACCESS_MODERATORS], "198.51.100.1", "fedc-ba98-7654-3210", "", NOON));
    access_files_destroy(files);
}

TEST(unknown_fields_of_the_file_and_of_a_ban_are_kept)
{
    put(FILE_NAME, "{\"version\": 1, \"note\": \"ours\", "
                   "\"bans\": [{\"address\": \"203.0.113.9\", \"until\": \"May\"}]}");
    AccessFile file = load();
    assert_true(add(&file, "203.0.113.9", "", "again"));
    reload(&file);
    assert_string_equal(field(&file, 0, "until"), "May");
    assert_non_null(strstr(text_of(FILE_NAME), "\"note\": \"ours\""));
    access_file_destroy(&file);
}

TEST(a_damaged_or_newer_file_is_refused_and_left_untouched)
{
    const char *const cases[][2] = {
        {"{\"version\": 1, \"bans\": [", "mend the file"},
        {"{\"version\": 1, \"bans\": {}}", "has no list of \"bans\""},
        {"{\"version\": 1, \"bans\": [\"203.0.113.9\"]}", "ban 1 has no \"address\""},
        {"{\"version\": 1, \"bans\": [{\"address\": \"203.0.113.9\"}, {\"address\": "
         "\"203.0.113.0/33\"}]}",
         "ban 2 has no \"address\""},
        {"{\"version\": 1, \"bans\": [{\"address\": \"[::1]:7777\"}]}", "ban 1 has no \"address\""},
        {"{\"version\": 2, \"bans\": [{\"identity\": \"0123\"}]}", "\"identity\" that is not like"},
        {"{\"version\": 2, \"bans\": [{\"address\": \"::1\", \"expires\": "
         "\"2026-02-30T00:00:00Z\"}]}",
         "\"expires\" at a time"},
        {"{\"version\": 3, \"bans\": []}", "upgrade the program"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put(FILE_NAME, cases[i][0]);
        AccessFile file;
        assert_false(access_file_load(&file, &folder, ACCESS_BANS, &problem));
        assert_problem_mentions(cases[i][1]);
        assert_string_equal(text_of(FILE_NAME), cases[i][0]);
    }
}

TEST(a_change_that_cannot_be_saved_is_not_made)
{
    AccessFile file = load();
    assert_true(add(&file, "203.0.113.1", "", "first"));
    block_writes(FILE_NAME);
    assert_false(add(&file, "203.0.113.2", "", ""));
    assert_false(add(&file, "203.0.113.1", "", "second"));
    assert_false(remove_nth(&file, 0));
    assert_string_equal(field(&file, 0, "reason"), "first");
    assert_false(holds_address(&file, "203.0.113.2"));
    access_file_destroy(&file);
}

TEST(a_full_list_takes_a_new_ban_only_after_one_is_lifted)
{
    AccessFile file = load();
    for (uint32_t i = 0; i < ACCESS_FILE_MAX; i++) {
        char address[ADDRESS_TEXT_SIZE];
        ip_format(ip_from_v4(0x0a000000 + i), address);
        json_array_append_new(entries(&file), json_pack("{ss}", "address", address));
    }
    assert_false(add(&file, "203.0.113.1", "", ""));
    assert_problem_mentions("10000 bans already");
    assert_true(remove_nth(&file, 1));
    assert_true(add(&file, "203.0.113.1", "", ""));
    access_file_destroy(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(bans_and_their_lifting_survive_a_restart),
        FOLDER_TEST(a_second_ban_of_an_address_replaces_the_first_however_it_is_spelled),
        FOLDER_TEST(a_second_entry_keeps_the_name_and_the_reason_that_it_does_not_give),
        FOLDER_TEST(a_timed_kick_never_shortens_a_ban_and_the_host_can),
        FOLDER_TEST(ranges_hold_their_own_addresses_and_no_others),
        FOLDER_TEST(the_file_of_release_0_1_0_is_read_and_is_written_back_the_same),
        FOLDER_TEST(the_fixtures_of_the_lists_are_read),
        FOLDER_TEST(unknown_fields_of_the_file_and_of_a_ban_are_kept),
        FOLDER_TEST(a_damaged_or_newer_file_is_refused_and_left_untouched),
        FOLDER_TEST(a_change_that_cannot_be_saved_is_not_made),
        FOLDER_TEST(a_full_list_takes_a_new_ban_only_after_one_is_lifted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
