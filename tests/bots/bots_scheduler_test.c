#include "client/bots/load/scheduler.h"
#include "client/bots/stats/digest.h"
#include "tests/support/test.h"

#include <stdlib.h>

enum { SLICES = 8, RUN_SECONDS = 10 };

/* Each slice takes `work`, and the thread stands still for `stall` after one second. */
static Digest serve(Micros work, Micros stall, int served[SLICES])
{
    Tally *tally = allocate(1, sizeof *tally);
    Histogram *lag = &tally->times[TIME_LAG];
    Scheduler scheduler = {.slices = SLICES};
    for (Micros now = 0; now < RUN_SECONDS * SECOND; now = MAX(now, scheduler_due(&scheduler))) {
        if (now >= SECOND) {
            now += stall;
            stall = 0;
        }
        scheduler_skip_missed(&scheduler, lag, now);
        served[scheduler_slice(&scheduler)]++;
        now += work;
        scheduler_advance(&scheduler, lag, now);
    }
    Digest digest = digest_of(tally);
    free(tally);
    return digest;
}

TEST(a_busy_thread_that_keeps_up_is_not_saturated)
{
    int served[SLICES] = {0};
    Digest digest = serve(2 * MILLISECOND, 0, served);
    assert_false(digest_is_saturated(&digest));
    for (int i = 0; i < SLICES; i++)
        assert_int_equal(served[i], 60 * RUN_SECONDS);
}

TEST(an_overloaded_thread_is_saturated_and_starves_no_slice)
{
    for (Micros work = 2200; work < 40 * MILLISECOND; work += work / 2) {
        int served[SLICES] = {0};
        Digest digest = serve(work, 0, served);
        assert_true(digest_is_saturated(&digest));
        for (int i = 0; i < SLICES; i++)
            assert_near(served[i], served[0], 1);
    }
}

TEST(a_stall_counts_for_every_frame_that_it_cost_and_is_not_made_up_for)
{
    int served[SLICES] = {0};
    Digest digest = serve(100, SECOND / 2, served);
    assert_true(digest_is_saturated(&digest));
    assert_near(digest.times[TIME_LAG].max, SECOND / 2, 3 * MILLISECOND);
    assert_near(served[0], 60 * RUN_SECONDS - 30, 1);
}

TEST(one_short_hiccup_is_not_saturation)
{
    int served[SLICES] = {0};
    Digest digest = serve(100, 50 * MILLISECOND, served);
    assert_false(digest_is_saturated(&digest));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_busy_thread_that_keeps_up_is_not_saturated),
        cmocka_unit_test(an_overloaded_thread_is_saturated_and_starves_no_slice),
        cmocka_unit_test(a_stall_counts_for_every_frame_that_it_cost_and_is_not_made_up_for),
        cmocka_unit_test(one_short_hiccup_is_not_saturation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
