#include "client/game/hud/state/lag_diagnosis.h"
#include "tests/support/test.h"

/* All zero is a healthy game. */
typedef struct Trouble {
    int lose_every; /* snapshots */
    Micros round_trip, server_stall, frame_hitch;
    int thinned_every; /* the server sends only one snapshot in so many */
    uint32_t tick_us;
    bool reconnects; /* the stall is an outage, which ends the connection */
} Trouble;

static const Micros snapshot_gap = SECOND / 30;

/* Six seconds at a frame for each snapshot. A stall or a hitch comes in the fifth. */
static LagCause culprit_of(Trouble trouble)
{
    static NetHistory history;
    history = (NetHistory){0};
    RoomState room = {.server_tick_us = trouble.tick_us};
    FrameView frame = {.room = &room, .now = 100 * SECOND};
    for (int i = 1; i <= 180; i++) {
        Micros stall = i == 140 ? trouble.server_stall : 0;
        Micros hitch = i == 140 ? trouble.frame_hitch : 0;
        for (Micros waited = 0; waited < stall; waited += snapshot_gap) {
            frame.now += snapshot_gap;
            net_history_note_frame(&history, &frame);
        }
        frame.now += snapshot_gap + hitch;
        uint32_t lost = trouble.lose_every && i % trouble.lose_every == 0;
        Event snapshot = {EVENT_SNAPSHOT, .count = lost,
                          .span = snapshot_gap * (1 + lost) + stall + hitch};
        int every = MAX(trouble.thinned_every, 1);
        snapshot.span *= every;
        if (stall && trouble.reconnects)
            net_history_on_event(&history, &(Event){.type = EVENT_LOST}, frame.now);
        if (i % every == 0)
            net_history_on_event(&history, &snapshot, frame.now);
        if (stall && trouble.reconnects)
            net_history_on_event(&history, &(Event){.type = EVENT_JOINED}, frame.now);
        net_history_on_event(&history, &(Event){EVENT_PONG, .span = trouble.round_trip}, frame.now);
        net_history_note_frame(&history, &frame);
    }
    return lag_diagnosis_of(&history).cause;
}

TEST(a_healthy_game_blames_nobody)
{
    assert_int_equal(culprit_of((Trouble){.round_trip = 60 * MILLISECOND, .tick_us = 500}),
                     LAG_NONE);
}

TEST(a_stall_or_slow_ticks_blame_the_server)
{
    assert_int_equal(culprit_of((Trouble){.server_stall = SECOND / 2}), LAG_SERVER);
    assert_int_equal(culprit_of((Trouble){.tick_us = 25000}), LAG_SERVER);
}

TEST(loss_or_a_long_round_trip_blames_the_network)
{
    assert_int_equal(culprit_of((Trouble){.lose_every = 10}), LAG_NETWORK);
    assert_int_equal(culprit_of((Trouble){.round_trip = 300 * MILLISECOND}), LAG_NETWORK);
}

TEST(a_long_frame_blames_this_computer_though_it_delays_snapshots_too)
{
    assert_int_equal(culprit_of((Trouble){.frame_hitch = SECOND / 2}), LAG_FRAMES);
}

TEST(snapshots_thinned_for_a_slow_link_blame_the_network)
{
    assert_int_equal(culprit_of((Trouble){.thinned_every = 15}), LAG_NETWORK);
}

TEST(an_outage_that_ended_the_connection_is_no_stall_of_the_server)
{
    assert_int_not_equal(culprit_of((Trouble){.server_stall = 4 * SECOND, .reconnects = true}),
                         LAG_SERVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_healthy_game_blames_nobody),
        cmocka_unit_test(a_stall_or_slow_ticks_blame_the_server),
        cmocka_unit_test(loss_or_a_long_round_trip_blames_the_network),
        cmocka_unit_test(a_long_frame_blames_this_computer_though_it_delays_snapshots_too),
        cmocka_unit_test(snapshots_thinned_for_a_slow_link_blame_the_network),
        cmocka_unit_test(an_outage_that_ended_the_connection_is_no_stall_of_the_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
