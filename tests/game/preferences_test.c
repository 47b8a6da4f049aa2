#include "client/game/platform/desktop/preferences_file.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[] = "preferences-XXXXXX";
static char path[PATH_SIZE];

static void write_file(const char *bytes, size_t size)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
}

static void save_volume(int32_t percent)
{
    Preferences before = preferences_load(path), after = before;
    after.volume_percent = percent;
    preferences_save(path, &before, &after);
}

TEST(awkward_text_comes_back_as_it_was)
{
    write_file("", 0);
    Preferences before = preferences_load(path), after = before;
    text_copy(after.name, sizeof after.name, "\"Zoë\" ; #1 = 민준");
    preferences_save(path, &before, &after);
    assert_string_equal(preferences_load(path).name, after.name);
}

TEST(two_windows_keep_each_others_changes)
{
    write_file("", 0);
    Preferences before = preferences_load(path), first = before, second = before;
    first.shake = 0;
    preferences_remember(&first, "one:1");
    second.volume_percent = 10;
    preferences_remember(&second, "two:2");
    preferences_save(path, &before, &first);
    preferences_save(path, &before, &second);

    Preferences saved = preferences_load(path);
    assert_int_equal(saved.shake, 0);
    assert_int_equal(saved.volume_percent, 10);
    assert_string_equal(saved.recent[0], "two:2");
    assert_string_equal(saved.recent[1], "one:1");
}

TEST(a_server_is_listed_once_and_the_oldest_makes_way)
{
    Preferences preferences = {0};
    const char *joined[] = {"a", "b", "c", "d", "e", "f", "C"};
    const char *listed[RECENT_COUNT] = {"C", "f", "e", "d", "b"};
    for (size_t i = 0; i < COUNT_OF(joined); i++)
        preferences_remember(&preferences, joined[i]);
    for (size_t i = 0; i < RECENT_COUNT; i++)
        assert_string_equal(preferences.recent[i], listed[i]);
}

TEST(a_file_cut_anywhere_keeps_its_whole_lines)
{
    const char text[] = "volume = 30\nversion = 1\nname = \"Zoë\"\nshake = off\n";
    for (size_t size = strlen("volume = 30\n"); size < sizeof text; size++) {
        write_file(text, size);
        Preferences preferences = preferences_load(path);
        assert_int_equal(preferences.volume_percent, 30);
        assert_null(text_name_fault(preferences.name));
    }
}

TEST(the_lines_after_a_bad_one_are_kept)
{
    const char text[] =
        "nonsense\r\nvolume = loud\r\n[a] b\r\ncolour = red\r\nshake\u00a0= off\r\n";
    write_file(text, strlen(text));
    Preferences preferences = preferences_load(path);
    assert_int_equal(preferences.volume_percent, 70);
    assert_int_equal(preferences.shake, 0);
}

TEST(a_file_of_zero_bytes_gives_the_defaults_and_is_replaced)
{
    write_file("\0\0\0\0\0\0\0", 7);
    assert_string_equal(preferences_load(path).name, "Player");
    save_volume(10);
    assert_int_equal(preferences_load(path).volume_percent, 10);
}

TEST(a_folder_in_the_files_place_gives_the_defaults_and_is_left_alone)
{
    unlink(path);
    assert_int_equal(mkdir(path, 0700), 0);
    save_volume(10);
    assert_int_equal(preferences_load(path).volume_percent, 70);
    assert_int_equal(rmdir(path), 0);
}

static int make_folder(__attribute__((unused)) void **state)
{
    log_set_level(LOG_OFF);
    return !mkdtemp(folder) || snprintf(path, sizeof path, "%s/preferences.ini", folder) < 0;
}

/* This fails if a temporary file has been left behind. */
static int remove_folder(__attribute__((unused)) void **state)
{
    unlink(path);
    return rmdir(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(awkward_text_comes_back_as_it_was),
        cmocka_unit_test(two_windows_keep_each_others_changes),
        cmocka_unit_test(a_server_is_listed_once_and_the_oldest_makes_way),
        cmocka_unit_test(a_file_cut_anywhere_keeps_its_whole_lines),
        cmocka_unit_test(the_lines_after_a_bad_one_are_kept),
        cmocka_unit_test(a_file_of_zero_bytes_gives_the_defaults_and_is_replaced),
        cmocka_unit_test(a_folder_in_the_files_place_gives_the_defaults_and_is_left_alone),
    };
    return cmocka_run_group_tests(tests, make_folder, remove_folder);
}
