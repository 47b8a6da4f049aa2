/* running.json, through which arcfire-ctl finds the server. */
#include "server/data/runtime_file.h"
#include "tests/data/scratch_folder.h"

#define FILE_NAME "running.json"
#define GAME "\"game\": {\"ip\": \"127.0.0.1\", \"port\": 7777}"
#define HTTP "\"http\": {\"ip\": \"127.0.0.1\", \"port\": 0}"

static RuntimeFile runtime;
static bool found;

static bool read_back(void)
{
    return runtime_file_read(folder_path, &runtime, &found, &problem);
}

TEST(it_is_read_while_the_server_holds_the_lock_and_any_address_becomes_loopback)
{
    RuntimeFile written = {{IP_V4_ANY, 7777}, {ip_from_v4(0xcb007109), 65535}, "a-token", ""};
    assert_true(runtime_file_write(&folder, &written, &problem));
    assert_int_equal(permissions_of(FILE_NAME), 0600);
    assert_true(read_back());
    assert_true(found);
    assert_true(address_equal(runtime.game, (Address){IP_V4_LOOPBACK, 7777}));
    assert_true(address_equal(runtime.http, written.http));
    assert_string_equal(runtime.admin_token, "a-token");
}

TEST(no_server_is_found_once_the_file_is_removed)
{
    RuntimeFile written = {{IP_V4_ANY, 7777}, {IP_V4_ANY, 0}, "", ""};
    assert_true(runtime_file_write(&folder, &written, &problem));
    runtime_file_remove(&folder);
    assert_true(read_back());
    assert_false(found);
}

TEST(a_file_that_its_owner_shares_stays_shared_from_one_run_to_the_next)
{
    RuntimeFile written = {{IP_V4_ANY, 7777}, {IP_V4_ANY, 0}, "a-token", ""};
    put(FILE_NAME, "");
    assert_int_equal(chmod(data_folder_path_of(&folder, FILE_NAME).text, 0640), 0);
    assert_true(runtime_file_write(&folder, &written, &problem));
    runtime_file_remove(&folder);
    assert_int_equal(permissions_of(FILE_NAME), 0640);
    assert_string_equal(text_of(FILE_NAME), "");
    assert_true(read_back());
    assert_false(found);
}

TEST(unknown_fields_are_ignored_and_the_token_may_be_missing)
{
    put(FILE_NAME, "{\"version\": 1, \"web\": {}, " GAME ", " HTTP "}");
    assert_true(read_back());
    assert_int_equal(runtime.game.port, 7777);
    assert_int_equal(runtime.http.port, 0);
    assert_string_equal(runtime.admin_token, "");
}

TEST(a_damaged_or_newer_file_is_refused_and_left_untouched)
{
    const char *const cases[][2] = {
        {"{\"version\": 1, " GAME, "mend the file"},
        {"{\"version\": 1, " GAME "}", "is damaged"},
        {"{\"version\": 1, \"game\": {\"ip\": \"here\", \"port\": 1}, " HTTP "}", "is damaged"},
        {"{\"version\": 1, \"game\": {\"ip\": \"::1\", \"port\": 1}, " HTTP "}", "is damaged"},
        {"{\"version\": 2, " GAME ", " HTTP "}", "upgrade the program"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put(FILE_NAME, cases[i][0]);
        assert_false(read_back());
        assert_problem_mentions(cases[i][1]);
        assert_string_equal(text_of(FILE_NAME), cases[i][0]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(it_is_read_while_the_server_holds_the_lock_and_any_address_becomes_loopback),
        FOLDER_TEST(no_server_is_found_once_the_file_is_removed),
        FOLDER_TEST(a_file_that_its_owner_shares_stays_shared_from_one_run_to_the_next),
        FOLDER_TEST(unknown_fields_are_ignored_and_the_token_may_be_missing),
        FOLDER_TEST(a_damaged_or_newer_file_is_refused_and_left_untouched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
