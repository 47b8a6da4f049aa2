#include "client/bots/plan/load_profile.h"
#include "tests/support/test.h"

static const LoadStage hundred = {.bots = 100, .ramp = 10 * SECOND, .hold = 30 * SECOND};

static LoadProfile in_phase(LoadPhase phase)
{
    LoadProfile profile = load_profile_start(hundred, 2, 5 * SECOND, 0);
    load_profile_enter(&profile, phase, SECOND);
    return profile;
}

TEST(only_the_scouts_go_until_they_are_in)
{
    LoadProfile profile = in_phase(PHASE_PROBE);
    assert_int_equal(load_profile_wanted(&profile, 99 * SECOND), 2);
    assert_int_equal(load_profile_next(&profile, (Headcount){.arriving = 1}, 99 * SECOND),
                     PHASE_PROBE);
    assert_int_equal(load_profile_next(&profile, (Headcount){.admitted = 2}, SECOND), PHASE_RAMP);
}

TEST(one_refused_scout_ends_the_run)
{
    LoadProfile profile = in_phase(PHASE_PROBE);
    assert_int_equal(load_profile_next(&profile, (Headcount){.admitted = 1, .failed = 1}, 0),
                     PHASE_LEAVE);
}

TEST(a_ramp_is_a_straight_line_up_or_down)
{
    LoadProfile profile = in_phase(PHASE_RAMP);
    assert_int_equal(load_profile_wanted(&profile, 6 * SECOND), 51);
    assert_int_equal(load_profile_wanted(&profile, 50 * SECOND), 100);
    load_profile_begin_stage(&profile, (LoadStage){.bots = 20, .ramp = 4 * SECOND}, 60 * SECOND);
    assert_int_equal(load_profile_wanted(&profile, 61 * SECOND), 80);
    assert_int_equal(load_profile_wanted(&profile, 64 * SECOND), 20);
}

TEST(a_ramp_lasts_its_time_and_until_the_bots_have_come_and_gone)
{
    LoadProfile profile = in_phase(PHASE_RAMP);
    assert_int_equal(load_profile_next(&profile, (Headcount){0}, 10 * SECOND), PHASE_RAMP);
    assert_int_equal(load_profile_next(&profile, (Headcount){.arriving = 1}, 20 * SECOND),
                     PHASE_RAMP);
    assert_int_equal(load_profile_next(&profile, (Headcount){.leaving = 1}, 20 * SECOND),
                     PHASE_RAMP);
    assert_int_equal(load_profile_next(&profile, (Headcount){0}, 11 * SECOND), PHASE_WARMUP);
}

TEST(the_warm_up_and_the_hold_end_by_the_clock)
{
    LoadProfile profile = in_phase(PHASE_WARMUP);
    assert_int_equal(load_profile_next(&profile, (Headcount){0}, 6 * SECOND - 1), PHASE_WARMUP);
    assert_int_equal(load_profile_next(&profile, (Headcount){0}, 6 * SECOND), PHASE_HOLD);
    profile = in_phase(PHASE_HOLD);
    assert_int_equal(load_profile_next(&profile, (Headcount){0}, 31 * SECOND - 1), PHASE_HOLD);
    assert_int_equal(load_profile_next(&profile, (Headcount){0}, 31 * SECOND), PHASE_HELD);
}

TEST(an_endless_hold_ends_when_no_bot_is_left)
{
    LoadProfile profile = in_phase(PHASE_HOLD);
    profile.stage.hold = NEVER;
    Headcount headcount = {.wanted = 100, .failed = 99};
    assert_int_equal(load_profile_next(&profile, headcount, 9999 * SECOND), PHASE_HOLD);
    headcount.failed++;
    assert_int_equal(load_profile_next(&profile, headcount, 9999 * SECOND), PHASE_HELD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_scouts_go_until_they_are_in),
        cmocka_unit_test(one_refused_scout_ends_the_run),
        cmocka_unit_test(a_ramp_is_a_straight_line_up_or_down),
        cmocka_unit_test(a_ramp_lasts_its_time_and_until_the_bots_have_come_and_gone),
        cmocka_unit_test(the_warm_up_and_the_hold_end_by_the_clock),
        cmocka_unit_test(an_endless_hold_ends_when_no_bot_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
