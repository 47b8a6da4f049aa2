/* The interpolation clock, fed with snapshots on a fake clock. The expected values are those of
 * docs/netcode.md. */
#include "client/core/interpolation/clock.h"
#include "tests/support/test.h"

#include <math.h>

#define FRAME MILLISECOND
#define START (100 * SECOND)

enum { FIRST_TICK = 1000 };

/* A server that sends 30 snapshots a second, and a client that draws a frame every millisecond. */
typedef struct Playback {
    InterpolationClock clock;
    Micros now;
    int64_t sent;            /* ticks from the first snapshot to the next one */
    Micros latency;          /* of the snapshots that have yet to arrive */
    bool losing;             /* snapshots do not arrive */
    double slowest, fastest; /* speeds of the drawn time in the last run; 1 is real time */
} Playback;

static void run(Playback *playback, Micros span)
{
    playback->slowest = INFINITY;
    playback->fastest = -INFINITY;
    for (Micros end = playback->now + span; playback->now < end; playback->now += FRAME) {
        for (; ticks_to_micros(playback->sent) + playback->latency <= playback->now;
             playback->sent += TICKS_PER_SNAPSHOT)
            if (!playback->losing)
                interpolation_clock_note_snapshot(
                    &playback->clock, (double)(FIRST_TICK + playback->sent), START + playback->now);
        double before = playback->clock.drawn;
        interpolation_clock_update(&playback->clock, START + playback->now);
        double speed = (playback->clock.drawn - before) / micros_to_ticks(FRAME);
        playback->slowest = fmin(playback->slowest, speed);
        playback->fastest = fmax(playback->fastest, speed);
    }
}

static Playback settled(Micros latency)
{
    Playback playback = {.latency = latency};
    run(&playback, 60 * SECOND);
    return playback;
}

static double to_ms(double ticks)
{
    return ticks * 1000 / TICK_HZ;
}

/* How far the last frame was behind a snapshot that arrived on time in that frame. */
static double delay_ms(const Playback *playback)
{
    double arriving = FIRST_TICK + micros_to_ticks(playback->now - FRAME - playback->latency);
    return to_ms(arriving - playback->clock.drawn);
}

static void lose_snapshots(Playback *playback, Micros span)
{
    playback->losing = true;
    run(playback, span);
    playback->losing = false;
}

TEST(it_stands_still_until_the_first_snapshot)
{
    Playback playback = {0};
    lose_snapshots(&playback, SECOND);
    assert_near(playback.clock.drawn, 0, 0);
}

TEST(on_a_steady_link_it_runs_at_real_time_about_one_snapshot_behind)
{
    static const Micros latencies[] = {0, 75 * MILLISECOND};
    for (size_t i = 0; i < COUNT_OF(latencies); i++) {
        Playback playback = settled(latencies[i]);
        run(&playback, SECOND);
        assert_between(delay_ms(&playback), 25, 35);
        assert_near(playback.slowest, 1, 0.01);
        assert_near(playback.fastest, 1, 0.01);
    }
}

TEST(the_delay_rises_quickly_after_late_snapshots_and_falls_slowly)
{
    Playback playback = settled(0);
    double steady = delay_ms(&playback);
    for (int gap = 0; gap < 4; gap++) {
        lose_snapshots(&playback, 70 * MILLISECOND);
        run(&playback, 130 * MILLISECOND);
    }
    run(&playback, SECOND);
    double rise = delay_ms(&playback) - steady;
    assert_between(rise, 20, 70);
    run(&playback, 2 * SECOND);
    assert_between(delay_ms(&playback) - steady, rise / 2, rise);
    run(&playback, 60 * SECOND);
    assert_near(delay_ms(&playback), steady, 1);
}

TEST(a_shorter_path_is_caught_up_with_at_most_a_tenth_faster)
{
    Playback playback = settled(400 * MILLISECOND);
    playback.latency = 0;
    run(&playback, 20 * SECOND);
    assert_near(playback.fastest, 1.1, 1e-6);
    assert_between(delay_ms(&playback), 25, 35);
}

TEST(a_longer_path_is_waited_for_at_most_a_tenth_slower)
{
    Playback playback = settled(0);
    playback.latency = 150 * MILLISECOND;
    run(&playback, 60 * SECOND);
    assert_near(playback.slowest, 0.9, 1e-6);
    assert_between(delay_ms(&playback), 25, 35);
}

TEST(it_jumps_forward_when_it_is_more_than_500_ms_behind)
{
    Playback playback = settled(600 * MILLISECOND);
    playback.latency = 0;
    run(&playback, 200 * MILLISECOND);
    assert_between(to_ms(playback.fastest * micros_to_ticks(FRAME)), 500, 600);
}

TEST(without_snapshots_it_goes_on_for_200_ms_and_then_holds_still)
{
    Playback playback = settled(0);
    lose_snapshots(&playback, SECOND);
    assert_near(to_ms(playback.clock.drawn - playback.clock.newest), 200, 1e-6);
    lose_snapshots(&playback, SECOND);
    assert_near(playback.fastest, 0, 0);
    run(&playback, 100 * MILLISECOND);
    assert_between(delay_ms(&playback), 25, 50);
}

TEST(it_never_runs_backwards_after_the_server_stalls)
{
    Playback playback = settled(0);
    playback.latency = 2 * SECOND;
    run(&playback, 10 * SECOND);
    assert_near(playback.slowest, 0, 0);
    assert_between(delay_ms(&playback), 25, 35);
}

TEST(times_between_ticks_are_compared_across_the_wrap_of_a_tick)
{
    double time = 4294967296.0 + 1.25;
    assert_int_equal(tick_of_time(time), 1);
    assert_near(time_since(time, UINT32_MAX), 2.25, 0);
    assert_near(time_since(time, 3), -1.75, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_stands_still_until_the_first_snapshot),
        cmocka_unit_test(on_a_steady_link_it_runs_at_real_time_about_one_snapshot_behind),
        cmocka_unit_test(the_delay_rises_quickly_after_late_snapshots_and_falls_slowly),
        cmocka_unit_test(a_shorter_path_is_caught_up_with_at_most_a_tenth_faster),
        cmocka_unit_test(a_longer_path_is_waited_for_at_most_a_tenth_slower),
        cmocka_unit_test(it_jumps_forward_when_it_is_more_than_500_ms_behind),
        cmocka_unit_test(without_snapshots_it_goes_on_for_200_ms_and_then_holds_still),
        cmocka_unit_test(it_never_runs_backwards_after_the_server_stalls),
        cmocka_unit_test(times_between_ticks_are_compared_across_the_wrap_of_a_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
