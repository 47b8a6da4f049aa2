/* Saving a file leaves it as its owner has set it up. Every program saves through this module. */
#include "common/base/files/atomic_file.h"
#include "tests/data/scratch_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/xattr.h>

#define PATH(name) data_folder_path_of(&folder, name).text

enum { STRANGER = 54321, TEAM = 54322 };

static void print_text(FILE *out, const void *text)
{
    fputs(text, out);
}

static bool save(const char *name, const char *text)
{
    return atomic_file_write(PATH(name), print_text, text);
}

/* Root may write anywhere, so it becomes someone else for the while. */
static bool save_without_privilege(const char *name, const char *text)
{
    uid_t self = geteuid();
    assert_true(self != 0 || seteuid(STRANGER) == 0);
    bool saved = save(name, text);
    assert_int_equal(seteuid(self), 0);
    return saved;
}

static struct stat facts_of(const char *name)
{
    struct stat facts;
    assert_int_equal(lstat(PATH(name), &facts), 0);
    return facts;
}

TEST(a_new_file_is_private_and_an_old_one_keeps_its_permissions)
{
    assert_true(save("file", "one"));
    assert_int_equal(permissions_of("file"), 0600);
    assert_int_equal(chmod(PATH("file"), 0664), 0);
    assert_true(save("file", "two"));
    assert_int_equal(permissions_of("file"), 0664);
    assert_string_equal(text_of("file"), "two");
}

TEST(a_reader_of_the_old_file_still_sees_all_of_it)
{
    put("file", "old");
    assert_int_equal(symlink("file", PATH("link")), 0);
    int reader = open(PATH("file"), O_RDONLY | O_CLOEXEC);
    assert_true(save("link", "newer"));
    char seen[8] = "";
    assert_int_equal(read(reader, seen, sizeof seen - 1), 3);
    assert_string_equal(seen, "old");
    close(reader);
}

TEST(symbolic_links_stay_and_lead_to_the_new_contents_even_if_there_were_none)
{
    assert_int_equal(mkdir(PATH("dotfiles"), 0700), 0);
    assert_int_equal(symlink("real", PATH("dotfiles/middle")), 0);
    assert_int_equal(symlink(PATH("dotfiles/middle"), PATH("link")), 0);
    const char *const texts[] = {"one", "two"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_true(save("link", texts[i]));
        assert_true(S_ISLNK(facts_of("link").st_mode));
        assert_true(S_ISLNK(facts_of("dotfiles/middle").st_mode));
        assert_string_equal(text_of("dotfiles/real"), texts[i]);
    }
}

TEST(a_loop_of_links_is_refused_and_left_alone)
{
    assert_int_equal(symlink("loop", PATH("loop")), 0);
    assert_false(save("loop", "text"));
    assert_int_equal(errno, ELOOP);
    assert_true(S_ISLNK(facts_of("loop").st_mode));
}

TEST(every_hard_link_gets_the_new_contents)
{
    put("file", "old");
    assert_int_equal(link(PATH("file"), PATH("twin")), 0);
    assert_true(save("file", "much longer"));
    assert_string_equal(text_of("twin"), "much longer");
    assert_true(save("file", "x"));
    assert_string_equal(text_of("twin"), "x");
}

TEST(a_read_only_file_is_refused)
{
    put("file", "old");
    assert_int_equal(chmod(PATH("file"), 0444), 0);
    assert_false(save("file", "new"));
    assert_int_equal(errno, EACCES);
    assert_string_equal(text_of("file"), "old");
    assert_int_equal(permissions_of("file"), 0444);
}

TEST(a_writable_file_in_a_read_only_folder_is_saved)
{
    put("file", "old");
    assert_int_equal(chmod(PATH("file"), 0666), 0);
    assert_int_equal(chmod(folder_path, 0555), 0);
    bool saved = save_without_privilege("file", "new");
    assert_int_equal(chmod(folder_path, 0700), 0);
    assert_true(saved);
    assert_string_equal(text_of("file"), "new");
}

TEST(the_owner_and_group_stay_whoever_saves)
{
    put("file", "old");
    if (chown(PATH("file"), STRANGER + 2, TEAM) != 0)
        skip();
    assert_int_equal(chmod(PATH("file"), 0666), 0);
    assert_int_equal(chmod(folder_path, 0777), 0);
    assert_true(save("file", "by root"));
    assert_true(save_without_privilege("file", "by a stranger"));
    assert_string_equal(text_of("file"), "by a stranger");
    assert_int_equal(facts_of("file").st_uid, STRANGER + 2);
    assert_int_equal(facts_of("file").st_gid, TEAM);
}

TEST(extended_attributes_stay)
{
    put("file", "old");
    if (setxattr(PATH("file"), "user.backup", "daily", 5, 0) != 0)
        skip();
    assert_true(save("file", "new"));
    char value[8] = "";
    assert_int_equal(getxattr(PATH("file"), "user.backup", value, sizeof value - 1), 5);
    assert_string_equal(value, "daily");
}

TEST(a_pipe_is_written_to_and_never_waited_for)
{
    assert_int_equal(mkfifo(PATH("pipe"), 0600), 0);
    assert_false(save("pipe", "unheard"));
    int reader = open(PATH("pipe"), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    assert_true(save("pipe", "heard"));
    char seen[8] = "";
    assert_int_equal(read(reader, seen, sizeof seen - 1), 5);
    close(reader);
    assert_true(S_ISFIFO(facts_of("pipe").st_mode));
}

TEST(a_file_with_no_room_to_grow_keeps_its_old_contents)
{
    put("file", "old");
    put("linked", "old");
    assert_int_equal(link(PATH("linked"), PATH("twin")), 0);
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){5, usual.rlim_max}), 0);
    bool saved = save("file", "much longer") || save("linked", "much longer");
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_false(saved);
    assert_string_equal(text_of("file"), "old");
    assert_string_equal(text_of("linked"), "old");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_new_file_is_private_and_an_old_one_keeps_its_permissions),
        FOLDER_TEST(a_reader_of_the_old_file_still_sees_all_of_it),
        FOLDER_TEST(symbolic_links_stay_and_lead_to_the_new_contents_even_if_there_were_none),
        FOLDER_TEST(a_loop_of_links_is_refused_and_left_alone),
        FOLDER_TEST(every_hard_link_gets_the_new_contents),
        FOLDER_TEST(a_read_only_file_is_refused),
        FOLDER_TEST(a_writable_file_in_a_read_only_folder_is_saved),
        FOLDER_TEST(the_owner_and_group_stay_whoever_saves),
        FOLDER_TEST(extended_attributes_stay),
        FOLDER_TEST(a_pipe_is_written_to_and_never_waited_for),
        FOLDER_TEST(a_file_with_no_room_to_grow_keeps_its_old_contents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
