/* The data folder's lock, and the rules that all of its JSON files share. */
#include "tests/data/scratch_folder.h"

#include <glob.h>

#define FILE_NAME "thing.json"

static bool write_version(const DataFolder *to, int version)
{
    json_t *json = json_pack("{si ss}", "version", version, "name", "Zoë");
    bool written = data_folder_write(to, FILE_NAME, json, &problem);
    json_decref(json);
    return written;
}

static void assert_reads_the_name(int newest_version)
{
    json_t *json;
    assert_true(data_folder_read(&folder, FILE_NAME, newest_version, &json, &problem));
    assert_string_equal(json_string_value(json_object_get(json, "name")), "Zoë");
    json_decref(json);
}

TEST(a_file_is_private_and_is_read_back_by_this_release_and_later_ones)
{
    assert_true(write_version(&folder, 1));
    assert_int_equal(permissions_of(FILE_NAME), 0600);
    assert_reads_the_name(1);
    assert_reads_the_name(2);
}

TEST(a_missing_file_is_no_error)
{
    json_t *json = json_null();
    assert_true(data_folder_read(&folder, FILE_NAME, 1, &json, &problem));
    assert_null(json);
}

TEST(a_byte_order_mark_and_windows_line_ends_are_accepted)
{
    put(FILE_NAME, "\ufeff{\r\n\"version\": 1,\r\n\"name\": \"Zoë\"\r\n}\r\n");
    assert_reads_the_name(1);
}

TEST(a_damaged_or_newer_file_is_refused_and_left_untouched)
{
    const char *const cases[][2] = {
        {"", FILE_NAME ":1: "},
        {"{\n\"version\": 1,\n\"na", FILE_NAME ":3: "},
        {"{\"version\": 1, \"version\": 1}", "duplicate"},
        {"[]", "has no \"version\""},
        {"{\"version\": \"1\"}", "has no \"version\""},
        {"{\"version\": 0}", "has no \"version\""},
        {"{\"version\": 2}", "is of version 2, but this program reads up to version 1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put(FILE_NAME, cases[i][0]);
        json_t *json;
        assert_false(data_folder_read(&folder, FILE_NAME, 1, &json, &problem));
        assert_null(json);
        assert_problem_mentions(cases[i][1]);
        assert_string_equal(text_of(FILE_NAME), cases[i][0]);
    }
}

TEST(a_failed_write_names_the_file_and_leaves_no_temporary_one)
{
    block_writes(FILE_NAME);
    assert_false(write_version(&folder, 1));
    assert_problem_mentions("cannot write");
    assert_problem_mentions(FILE_NAME);
    glob_t found;
    assert_int_equal(glob(data_folder_path_of(&folder, "*").text, 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    globfree(&found);
}

TEST(a_second_server_is_kept_out_until_the_first_closes_the_folder)
{
    put("bans.json.tmp-abc123", "being written by the first");
    DataFolder second;
    assert_false(data_folder_open(&second, folder_path, &problem));
    assert_problem_mentions("another server is using the data folder");
    assert_true(exists("bans.json.tmp-abc123"));

    data_folder_close(&folder);
    assert_true(data_folder_open(&second, folder_path, &problem));
    data_folder_close(&second);
}

TEST(opening_removes_half_written_files_and_nothing_else)
{
    put("bans.json.tmp-abc123", "{");
    put("bans.json", "{");
    put("notes.tmp-abc123", "the host's own");
    data_folder_close(&folder);
    assert_true(data_folder_open(&folder, folder_path, &problem));
    assert_false(exists("bans.json.tmp-abc123"));
    assert_true(exists("bans.json"));
    assert_true(exists("notes.tmp-abc123"));
}

TEST(a_missing_folder_is_made_private_but_its_parent_is_not_made)
{
    FilePath nested = data_folder_path_of(&folder, "a/b"),
             plain = data_folder_path_of(&folder, "a");
    DataFolder made;
    assert_false(data_folder_open(&made, nested.text, &problem));
    assert_problem_mentions("cannot make the data folder");
    assert_true(data_folder_open(&made, plain.text, &problem));
    assert_int_equal(permissions_of("a"), 0700);
    data_folder_close(&made);
}

TEST(with_no_path_writes_succeed_and_nothing_is_kept)
{
    DataFolder none;
    json_t *json;
    assert_true(data_folder_open(&none, "", &problem));
    assert_true(write_version(&none, 1));
    assert_true(data_folder_read(&none, FILE_NAME, 1, &json, &problem));
    assert_null(json);
    data_folder_close(&none);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_file_is_private_and_is_read_back_by_this_release_and_later_ones),
        FOLDER_TEST(a_missing_file_is_no_error),
        FOLDER_TEST(a_byte_order_mark_and_windows_line_ends_are_accepted),
        FOLDER_TEST(a_damaged_or_newer_file_is_refused_and_left_untouched),
        FOLDER_TEST(a_failed_write_names_the_file_and_leaves_no_temporary_one),
        FOLDER_TEST(a_second_server_is_kept_out_until_the_first_closes_the_folder),
        FOLDER_TEST(opening_removes_half_written_files_and_nothing_else),
        FOLDER_TEST(a_missing_folder_is_made_private_but_its_parent_is_not_made),
        FOLDER_TEST(with_no_path_writes_succeed_and_nothing_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
