#include "client/bots/plan/search.h"
#include "client/bots/plan/stage.h"
#include "tests/support/test.h"

/* Against a server that holds `knee` bots, and fails once by chance at step `hiccup`. */
static Search find(uint32_t knee, uint32_t most, int hiccup)
{
    Search search = {.most = most};
    int steps = 0;
    for (uint32_t bots = MIN(16, most); bots; steps++) {
        assert_between(bots, 1, most);
        bots = search_next(&search, bots, bots <= knee && steps != hiccup, true);
    }
    assert_between(steps, 1, MAX_STAGES);
    return search;
}

TEST(every_knee_is_found_to_within_five_percent)
{
    for (uint32_t knee = 0; knee < MAX_BOTS; knee++) {
        Search search = find(knee, MAX_BOTS, -1);
        assert_between(search.held, knee * 0.95, knee);
        assert_true(search.failed > knee);
    }
}

TEST(a_server_that_holds_the_most_allowed_has_no_failed_count)
{
    Search search = find(5000, 100, -1);
    assert_int_equal(search.held, 100);
    assert_int_equal(search.failed, 0);
}

TEST(one_chance_failure_does_not_change_the_answer)
{
    for (int hiccup = 0; hiccup < 20; hiccup++)
        assert_int_equal(find(700, 4000, hiccup).held, find(700, 4000, -1).held);
}

TEST(a_certain_failure_is_not_tried_again)
{
    Search search = {.most = 100, .held = 16};
    assert_int_equal(search_next(&search, 32, false, false), 24);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_knee_is_found_to_within_five_percent),
        cmocka_unit_test(a_server_that_holds_the_most_allowed_has_no_failed_count),
        cmocka_unit_test(one_chance_failure_does_not_change_the_answer),
        cmocka_unit_test(a_certain_failure_is_not_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
