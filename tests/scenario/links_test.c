/* What the reference workload costs, and how quickly it answers, on the links that players have. */
#include "client/bots/ai/brain.h"
#include "tests/support/match.h"
#include "tests/support/test.h"

#include <math.h>

enum { PLAYERS = 16 };

typedef struct BenchRoom {
    Match *match;
    Brain *brains[PLAYERS];
    uint32_t commands, commands_by_frames[4];
} BenchRoom;

/* For each player and second. */
typedef struct LinkCost {
    double bytes_down, inputs, snapshots;
} LinkCost;

static Controls steer(void *brain, Client *client, Micros now)
{
    return brain_think(brain, client, now);
}

static void count_command(void *context, const Event *event)
{
    BenchRoom *room = context;
    if (event->type != EVENT_COMMAND_RUN)
        return;
    room->commands++;
    room->commands_by_frames[MIN(lround(micros_to_ticks(event->span)), 3)]++;
}

static void open_room(BenchRoom *room, Conditions link, SnapshotRate rate, bool is_version_1)
{
    ServerDesc desc = match_defaults(PRESET_BENCH, 1);
    desc.config.snapshot_rate = (int32_t)rate;
    *room = (BenchRoom){.match = match_create(desc)};
    for (uint32_t i = 0; i < PLAYERS; i++) {
        room->brains[i] = brain_create(BEHAVIOR_BENCH, i + 1);
        match_add(room->match,
                  (GuestDesc){.client = {.listener = {room, count_command},
                                         .blind = true,
                                         .wish.needs_baselines = is_version_1},
                              .link = link,
                              /* Otherwise 30 frames fall just short of half a second. */
                              .clock_error = 5e-5,
                              .context = room->brains[i],
                              .steer = steer});
    }
    assert_true(match_settle(room->match));
    match_run(room->match, 3 * SECOND);
}

static void close_room(BenchRoom *room)
{
    assert_int_equal(server_stats(room->match->server)->resumes, 0);
    match_destroy(room->match);
    for (size_t i = 0; i < PLAYERS; i++)
        brain_destroy(room->brains[i]);
}

static void add_totals(LinkCost *cost, const Match *match, double weight)
{
    for (size_t i = 0; i < PLAYERS; i++) {
        const Guest *guest = match->guests[i];
        cost->bytes_down += weight * (double)guest->down.bytes / PLAYERS;
        cost->inputs += weight * (double)guest->up.datagrams / PLAYERS;
    }
    cost->snapshots += weight * (double)server_stats(match->server)->snapshots / PLAYERS;
}

/* `round_trip_ms` may be NULL, or else gives it for each moment. */
static LinkCost play(BenchRoom *room, int seconds, double (*round_trip_ms)(double second))
{
    LinkCost cost = {0};
    add_totals(&cost, room->match, -1.0 / seconds);
    for (int step = 0; step < 50 * seconds; step++) {
        for (size_t i = 0; round_trip_ms && i < PLAYERS; i++) {
            Guest *guest = room->match->guests[i];
            guest->up.conditions.delay = guest->down.conditions.delay =
                (Micros)(round_trip_ms(step / 50.0) * MILLISECOND / 2);
        }
        match_run(room->match, SECOND / 50);
    }
    add_totals(&cost, room->match, 1.0 / seconds);
    return cost;
}

static LinkCost cost_of(int round_trip_ms, int jitter_ms, double loss_percent)
{
    BenchRoom room;
    open_room(&room,
              (Conditions){round_trip_ms * MILLISECOND / 2, jitter_ms * MILLISECOND,
                           .loss = loss_percent / 100},
              SNAPSHOT_RATE_30, false);
    LinkCost cost = play(&room, 30, NULL);
    close_room(&room);
    print_message("%3d ms +/- %2d, %.1f%% lost: %4.0f bytes down, %.1f inputs\n", round_trip_ms,
                  jitter_ms, loss_percent, cost.bytes_down, cost.inputs);
    assert_between(cost.snapshots, 29.5, 30.1);
    return cost;
}

TEST(a_long_link_costs_little_more_than_a_short_one)
{
    assert_between(cost_of(0, 0, 0).bytes_down, 0, 2800);
    assert_between(cost_of(150, 0, 0).bytes_down, 0, 3200);
    assert_between(cost_of(400, 0, 0).bytes_down, 0, 3200);
}

TEST(the_cost_rises_smoothly_with_the_loss)
{
    static const double losses[] = {0.1, 0.5, 1, 2, 3.5, 5};
    double last = 2600;
    for (size_t i = 0; i < COUNT_OF(losses); i++) {
        double bytes = cost_of(losses[i] > 1 ? 150 : 40, 20, losses[i]).bytes_down;
        assert_between(bytes, last, MIN(last * 1.25, losses[i] > 0.5 ? 5000 : 3600));
        last = bytes;
    }
}

TEST(on_a_perfect_link_a_command_is_answered_within_one_snapshot)
{
    for (SnapshotRate rate = SNAPSHOT_RATE_30; rate <= SNAPSHOT_RATE_60; rate++) {
        BenchRoom room;
        open_room(&room, (Conditions){0}, rate, false);
        assert_near(play(&room, 30, NULL).snapshots, rate == SNAPSHOT_RATE_60 ? 60 : 30, 0.1);
        const uint32_t *frames = room.commands_by_frames;
        print_message("after 1, 2 and more frames: %u, %u, %u\n", frames[1], frames[2], frames[3]);
        uint32_t late = frames[3] + (rate == SNAPSHOT_RATE_60 ? frames[2] : 0);
        assert_between(late, 0, room.commands / 200.0);
        close_room(&room);
    }
}

TEST(a_version_1_client_gets_30_snapshots_a_second_from_a_server_that_sends_60)
{
    BenchRoom room;
    open_room(&room, (Conditions){0}, SNAPSHOT_RATE_60, true);
    assert_near(play(&room, 5, NULL).snapshots, 30, 0.3);
    close_room(&room);
}

static double in_steps(double second)
{
    return fmod(second, 6) < 3 ? 20 : 400;
}

static double in_quick_steps(double second)
{
    return in_steps(2 * second);
}

static double in_ramps(double second)
{
    return 20 + 380 * (1 - fabs(fmod(second, 6) / 3 - 1));
}

static double in_quick_waves(double second)
{
    return 210 - 190 * cos(second * 2 * M_PI / 3);
}

static double in_one_step(double second)
{
    return second < 1 ? 20 : 400;
}

TEST(a_delay_that_swings_or_steps_is_not_taken_for_congestion)
{
    double (*const shapes[])(double) = {in_steps, in_quick_steps, in_ramps, in_quick_waves,
                                        in_one_step};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        BenchRoom room;
        open_room(&room, (Conditions){.delay = 10 * MILLISECOND, .stream = i % 2}, SNAPSHOT_RATE_30,
                  false);
        assert_between(play(&room, 18, shapes[i]).snapshots, 29.5, 30.1);
        close_room(&room);

        /* Version 1 backs off at first, and learns that this does not help. */
        open_room(&room, (Conditions){.delay = 10 * MILLISECOND}, SNAPSHOT_RATE_30, true);
        play(&room, 48, shapes[i]);
        assert_between(play(&room, 12, i == 4 ? NULL : shapes[i]).snapshots, 29.5, 30.1);
        close_room(&room);
    }
}

TEST(a_full_link_gets_less_whether_it_queues_or_drops_and_then_gets_it_all_again)
{
    static const struct {
        int32_t bytes_per_second, queue_ms, round_trip_ms;
    } links[] = {{1000, 150, 150}, {1500, 0, 20},   {1500, 150, 40},  {1600, 50, 40},
                 {1600, 300, 40},  {2400, 50, 150}, {1600, 10000, 40}};
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        BenchRoom room;
        open_room(&room, (Conditions){.delay = links[i].round_trip_ms * MILLISECOND / 2},
                  SNAPSHOT_RATE_30, false);
        int32_t limit = links[i].bytes_per_second;
        for (size_t j = 0; j < PLAYERS; j++) {
            room.match->guests[j]->down.conditions.bytes_per_second = limit;
            room.match->guests[j]->down.conditions.queue = links[i].queue_ms * MILLISECOND;
        }
        play(&room, 10, NULL);
        LinkCost soon = play(&room, 10, NULL), cost = play(&room, 30, NULL);
        Micros queued = 0;
        for (size_t j = 0; j < PLAYERS; j++) {
            queued += MAX(room.match->guests[j]->down.busy_until - room.match->now, 0) / PLAYERS;
            room.match->guests[j]->down.conditions.bytes_per_second = 0;
        }
        print_message("%d bytes a second, %d ms of queue: %.0f bytes after 10 s, then %.0f in %.1f "
                      "snapshots, and %d ms wait\n",
                      limit, links[i].queue_ms, soon.bytes_down, cost.bytes_down, cost.snapshots,
                      (int)(queued / MILLISECOND));
        assert_between(cost.snapshots, 3, 20);
        assert_between(soon.bytes_down, limit * 0.5, limit * 1.2);
        assert_between(cost.bytes_down, limit * 0.5, limit * 1.2);
        assert_between(queued, 0, 400 * MILLISECOND);
        play(&room, 40, NULL);
        assert_near(play(&room, 5, NULL).snapshots, 30, 0.3);
        close_room(&room);
    }
}

TEST(loss_that_does_not_depend_on_the_rate_hardly_slows_snapshots)
{
    for (int percent = 10; percent <= 20; percent += 10) {
        BenchRoom room;
        open_room(&room, (Conditions){40 * MILLISECOND, 20 * MILLISECOND, .loss = percent / 100.0},
                  SNAPSHOT_RATE_30, false);
        double snapshots = play(&room, 60, NULL).snapshots;
        print_message("%d%% lost: %.1f snapshots\n", percent, snapshots);
        assert_between(snapshots, 28.5, 30.1);
        close_room(&room);
    }
}

TEST(version_1_is_slowed_by_no_loss_that_is_well_under_half)
{
    for (int percent = 10; percent <= 20; percent += 5) {
        BenchRoom room;
        open_room(&room, (Conditions){40 * MILLISECOND, 20 * MILLISECOND, .loss = percent / 100.0},
                  SNAPSHOT_RATE_30, true);
        assert_between(play(&room, 30, NULL).snapshots, 29.9, 30.1);
        close_room(&room);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_link_costs_little_more_than_a_short_one),
        cmocka_unit_test(the_cost_rises_smoothly_with_the_loss),
        cmocka_unit_test(on_a_perfect_link_a_command_is_answered_within_one_snapshot),
        cmocka_unit_test(a_version_1_client_gets_30_snapshots_a_second_from_a_server_that_sends_60),
        cmocka_unit_test(a_delay_that_swings_or_steps_is_not_taken_for_congestion),
        cmocka_unit_test(
            a_full_link_gets_less_whether_it_queues_or_drops_and_then_gets_it_all_again),
        cmocka_unit_test(loss_that_does_not_depend_on_the_rate_hardly_slows_snapshots),
        cmocka_unit_test(version_1_is_slowed_by_no_loss_that_is_well_under_half),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
