#include "client/game/platform/replay_load.h"
#include "client/game/replay/playhead.h"
#include "tests/support/test.h"

#include <math.h>

static Playhead playhead;
static int jumps, events_heard;
static double last_observed, longest_stride, run_up_start;

static void on_event(void *context, const Event *event)
{
    (void)context, (void)event;
    events_heard += !playhead.is_seeking;
}

static void forget(void *context)
{
    (void)context;
    jumps++;
    run_up_start = last_observed = playback_time(playhead.playback);
}

static void observe(void *context)
{
    (void)context;
    longest_stride = fmax(longest_stride, playback_time(playhead.playback) - last_observed);
    last_observed = playback_time(playhead.playback);
}

static int open_fixture(void **state)
{
    (void)state;
    ReplayLoad *load = replay_load_start((ReplaySource){REPLAY_FIXTURE, false});
    ReplayBytes file;
    Problem problem;
    assert_int_equal(replay_load_poll(load, &file, &problem), LOAD_READY);
    replay_load_destroy(load);
    playhead = (Playhead){
        .playback = playback_open(file.bytes, file.size, (Listener){NULL, on_event}, &problem),
        .observer = {NULL, forget, observe}};
    jumps = events_heard = 0;
    last_observed = longest_stride = 0;
    return !playhead.playback;
}

static int close_fixture(void **state)
{
    (void)state;
    playback_close(playhead.playback);
    return 0;
}

static double after(Micros span)
{
    playhead_update(&playhead, 0);
    for (Micros run = 0; run < span; run += 50 * MILLISECOND)
        playhead_update(&playhead, 50 * MILLISECOND);
    return playback_time(playhead.playback);
}

TEST(the_speed_doubles_from_a_quarter_to_eight_and_stops_at_each_end)
{
    for (int i = 0; i < 5; i++)
        playhead_change_speed(&playhead, -1);
    static const double speeds[] = {0.25, 0.5, 1, 2, 4, 8, 8};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        double before = after(0);
        assert_near(after(SECOND) - before, speeds[i] * TICK_HZ, 0.001);
        playhead_change_speed(&playhead, 1);
    }
    assert_int_equal(jumps, 0);
    assert_between(longest_stride, 1, TICKS_PER_SNAPSHOT + 0.001);
}

TEST(neither_a_pause_nor_a_held_timeline_nor_a_stalled_frame_lets_time_run)
{
    playhead_toggle_pause(&playhead);
    assert_near(after(SECOND), 0, 0);
    playhead_toggle_pause(&playhead);
    playhead.is_held = true;
    assert_near(after(SECOND), 0, 0);
    playhead.is_held = false;
    playhead_update(&playhead, 30 * SECOND);
    assert_between(after(0), 1, TICK_HZ / 2.0);
}

TEST(a_step_pauses_at_the_next_whole_tick_either_way)
{
    playhead_seek(&playhead, 600.5);
    playhead_step(&playhead, 1);
    assert_near(after(SECOND), 601, 0);
    playhead_step(&playhead, 1);
    assert_near(after(SECOND), 602, 0);
    for (int i = 0; i < 3; i++)
        playhead_step(&playhead, -1);
    assert_near(after(SECOND), 599, 0);
    playhead_seek(&playhead, 0);
    playhead_step(&playhead, -1);
    assert_near(after(0), 0, 0);
}

TEST(many_seeks_in_a_frame_are_one_jump_with_a_silent_run_up)
{
    for (int seconds = 1; seconds <= 30; seconds++)
        playhead_seek(&playhead, seconds * TICK_HZ);
    assert_near(after(0), 30 * TICK_HZ, 0);
    assert_int_equal(jumps, 1);
    assert_between(run_up_start, 26 * TICK_HZ, 28 * TICK_HZ);
    assert_int_equal(events_heard, 0);
    after(SECOND);
    assert_true(events_heard > 0);
}

TEST(it_stops_at_the_end_and_plays_again_from_the_start)
{
    double length = playback_length(playhead.playback);
    playhead_seek(&playhead, length - 10);
    assert_near(after(SECOND), length, 0);
    assert_false(playhead_is_playing(&playhead));
    playhead_toggle_pause(&playhead);
    assert_near(after(SECOND), TICK_HZ, 0.001);
}

TEST(the_marks_lead_from_the_start_to_the_end_and_back_the_same_way)
{
    const ReplayReader *reader = playback_reader(playhead.playback);
    playhead_toggle_pause(&playhead);
    double stops[64] = {0};
    size_t count = 1;
    for (; !playhead_has_ended(&playhead); count++) {
        assert_in_range(count, 0, COUNT_OF(stops) - 1);
        playhead_go_to_mark(&playhead, 1);
        stops[count] = after(0);
    }
    assert_true(reader->mark_count >= 2);
    for (const ReplayMark *mark = reader->marks; mark < reader->marks + reader->mark_count;
         mark++) {
        double wanted = (double)mark->time - (mark->kind == MARK_DOWN ? 2 * TICK_HZ : 0);
        size_t found = 0;
        for (size_t i = 0; i < count; i++)
            found += stops[i] == wanted;
        assert_int_equal(found, 1);
    }
    for (size_t i = count - 1; i-- > 0;) {
        playhead_go_to_mark(&playhead, -1);
        assert_near(after(0), stops[i], 0);
    }

    playhead_toggle_pause(&playhead);
    playhead_seek(&playhead, stops[2]);
    after(SECOND / 2);
    playhead_go_to_mark(&playhead, -1);
    assert_near(after(0), stops[1], 0);
}

#define WITH_FIXTURE(test) cmocka_unit_test_setup_teardown(test, open_fixture, close_fixture)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(the_speed_doubles_from_a_quarter_to_eight_and_stops_at_each_end),
        WITH_FIXTURE(neither_a_pause_nor_a_held_timeline_nor_a_stalled_frame_lets_time_run),
        WITH_FIXTURE(a_step_pauses_at_the_next_whole_tick_either_way),
        WITH_FIXTURE(many_seeks_in_a_frame_are_one_jump_with_a_silent_run_up),
        WITH_FIXTURE(it_stops_at_the_end_and_plays_again_from_the_start),
        WITH_FIXTURE(the_marks_lead_from_the_start_to_the_end_and_back_the_same_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
