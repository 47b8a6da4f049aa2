/* identity.json. Players pin the key, so it must never change behind the host's back. */
#include "server/data/identity.h"
#include "tests/data/scratch_folder.h"

#define FILE_NAME "identity.json"
#define RELEASED_PUBLIC_KEY "4eb7968055dff064f2849b91ddc42c3b2bbb3283e6c41940451a409d114db356"
#define RELEASED_SECRET_KEY "c57ffe1a760c784477035e44256ea8364f5c36b809b67fc7111cc01b9cdb8827"

static const char *load_public_key(void)
{
    static char text[KEY_TEXT_SIZE];
    KeyPair identity;
    assert_true(identity_load(&folder, &identity, &problem));
    key_to_text(identity.public_key, text);
    return text;
}

TEST(the_first_start_makes_a_private_file_and_later_ones_reuse_its_key)
{
    KeyPair first, second;
    assert_true(identity_load(&folder, &first, &problem));
    assert_int_equal(permissions_of(FILE_NAME), 0600);
    assert_true(identity_load(&folder, &second, &problem));
    assert_memory_equal(&first, &second, sizeof first);
    assert_non_null(strstr(text_of(FILE_NAME), load_public_key()));
}

TEST(without_a_folder_each_start_has_a_new_key)
{
    DataFolder none = {.path = ""};
    KeyPair first, second;
    assert_true(identity_load(&none, &first, &problem));
    assert_true(identity_load(&none, &second, &problem));
    assert_memory_not_equal(first.secret_key, second.secret_key, KEY_BYTES);
}

TEST(the_file_of_release_0_1_0_gives_the_same_key)
{
    put(FILE_NAME, RELEASED_FILE(FILE_NAME));
    assert_string_equal(load_public_key(), RELEASED_PUBLIC_KEY);
}

TEST(only_the_secret_key_is_read_and_other_fields_are_kept)
{
    const char *text = "{\"version\": 1, \"note\": \"ours\", \"public_key\": \"wrong\", "
                       "\"secret_key\": \"" RELEASED_SECRET_KEY "\"}";
    put(FILE_NAME, text);
    assert_string_equal(load_public_key(), RELEASED_PUBLIC_KEY);
    assert_string_equal(text_of(FILE_NAME), text);
}

TEST(a_damaged_or_newer_file_is_refused_and_not_replaced)
{
    const char *const cases[][2] = {
        {"", "mend the file"},
        {"{\"version\": 1}", "has no \"secret_key\""},
        {"{\"version\": 1, \"secret_key\": \"c57ffe\"}", "has no \"secret_key\""},
        {"{\"version\": 2, \"secret_key\": \"" RELEASED_SECRET_KEY "\"}", "upgrade the program"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put(FILE_NAME, cases[i][0]);
        KeyPair identity;
        assert_false(identity_load(&folder, &identity, &problem));
        assert_problem_mentions(cases[i][1]);
        assert_null(strstr(problem.text, "c57ffe"));
        assert_string_equal(text_of(FILE_NAME), cases[i][0]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(the_first_start_makes_a_private_file_and_later_ones_reuse_its_key),
        FOLDER_TEST(without_a_folder_each_start_has_a_new_key),
        FOLDER_TEST(the_file_of_release_0_1_0_gives_the_same_key),
        FOLDER_TEST(only_the_secret_key_is_read_and_other_fields_are_kept),
        FOLDER_TEST(a_damaged_or_newer_file_is_refused_and_not_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
