/* The tick schedule keeps exact time, spreads rooms out, and gives up only after a long stall. */
#include "server/core/load/schedule.h"
#include "tests/support/test.h"

#define START (1000 * SECOND + 123)

/* Takes every beat that is due, and gives how many there were. */
static int take_all(Schedule *schedule, Micros now, int sends[SLICES])
{
    uint32_t slice;
    Micros due;
    int beats = 0;
    for (; schedule_take(schedule, now, &slice, &due); beats++) {
        assert_true(due <= now);
        sends[slice]++;
    }
    return beats;
}

TEST(with_no_room_there_is_no_deadline)
{
    Schedule schedule = {0};
    assert_true(schedule_deadline(&schedule) == NEVER);
    uint32_t slice = schedule_add(&schedule, 16, START);
    assert_between(schedule_deadline(&schedule) - START, 1, SECOND / TICK_HZ + 1);
    schedule_remove(&schedule, slice, 16);
    assert_true(schedule_deadline(&schedule) == NEVER);
    assert_int_equal(schedule_skip(&schedule, START + 100 * SECOND), 0);
}

TEST(one_room_ticks_60_and_sends_30_times_a_second_for_an_hour_of_late_wakes)
{
    Schedule schedule = {0};
    uint32_t slice = schedule_add(&schedule, 16, START);
    int sends[SLICES] = {0}, beats = 0;
    Micros end = START + 3600 * SECOND;
    while (schedule_deadline(&schedule) <= end)
        beats += take_all(&schedule, schedule_deadline(&schedule) + 900, sends);
    assert_int_equal(beats, 3600 * 60);
    assert_int_equal(sends[slice], 3600 * 30);
}

TEST(rooms_share_a_slice_up_to_about_200_players)
{
    Schedule schedule = {0};
    uint32_t first = schedule_add(&schedule, 16, START);
    for (int room = 1; room < 13; room++)
        assert_int_equal(schedule_add(&schedule, 16, START), first);
    /* Half a period later, so that the server still wakes only 60 times a second. */
    assert_int_equal(schedule_add(&schedule, 16, START), (first + SLICES / 2) % SLICES);
    schedule_remove(&schedule, first, 16);
    assert_int_equal(schedule_add(&schedule, 16, START), first);
}

TEST(a_full_server_loads_every_slice_evenly)
{
    Schedule schedule = {0};
    int players[SLICES] = {0};
    for (int room = 0; room < 250; room++)
        players[schedule_add(&schedule, 16, START)] += 16;
    for (int slice = 0; slice < SLICES; slice++)
        assert_near(players[slice], 4000.0 / SLICES, 16);
}

TEST(a_stall_of_eight_ticks_is_caught_up_with)
{
    Schedule schedule = {0};
    schedule_add(&schedule, 16, START);
    Micros now = START + ticks_to_micros(8);
    assert_int_equal(schedule_skip(&schedule, now), 0);
    assert_int_equal(take_all(&schedule, now, (int[SLICES]){0}), 8);
}

TEST(a_longer_stall_is_skipped_and_every_tick_is_accounted_for)
{
    Schedule schedule = {0};
    schedule_add(&schedule, 16, START);
    Micros now = START + 5 * SECOND;
    int64_t skipped = schedule_skip(&schedule, now);
    int run = take_all(&schedule, now, (int[SLICES]){0});
    assert_int_equal(skipped + run, 5 * 60);
    assert_between(run, 0, TICKS_PER_SNAPSHOT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_room_there_is_no_deadline),
        cmocka_unit_test(one_room_ticks_60_and_sends_30_times_a_second_for_an_hour_of_late_wakes),
        cmocka_unit_test(rooms_share_a_slice_up_to_about_200_players),
        cmocka_unit_test(a_full_server_loads_every_slice_evenly),
        cmocka_unit_test(a_stall_of_eight_ticks_is_caught_up_with),
        cmocka_unit_test(a_longer_stall_is_skipped_and_every_tick_is_accounted_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
