/* A server that works in bursts of a few rooms, as the real one does. */
#include "tests/support/match.h"
#include "tests/support/test.h"

enum { ROOM_SIZE = 8, ROOMS = 14 };

static Match *fill_rooms(void)
{
    ServerDesc desc = match_defaults(PRESET_BENCH, 1);
    desc.has_bursts = true;
    desc.config.room.size = ROOM_SIZE;
    desc.config.max_players = ROOM_SIZE * ROOMS;
    desc.config.max_rooms = ROOMS;
    desc.config.resume_seconds = 0;
    desc.transports[0].peers = ROOM_SIZE * ROOMS;
    Match *match = match_create(desc);
    for (int i = 0; i < ROOM_SIZE * ROOMS; i++)
        match_add(match, (GuestDesc){.client.blind = true});
    assert_true(match_settle(match));
    return match;
}

TEST(every_room_has_60_ticks_and_30_snapshots_a_second)
{
    Match *match = fill_rooms();
    match_run(match, SECOND);
    ServerStats before = *server_stats(match->server);
    match_run(match, 2 * SECOND);
    const ServerStats *after = server_stats(match->server);
    assert_int_equal(after->ticks - before.ticks, 2 * TICK_HZ * ROOMS);
    assert_int_equal(after->snapshots - before.snapshots, 2 * 30 * ROOM_SIZE * ROOMS);
    match_destroy(match);
}

TEST(a_server_that_never_catches_up_still_drops_the_silent_and_closes_their_rooms)
{
    Match *match = fill_rooms();
    int calls_in_beat = 0;
    for (int call = 0; call < 100; call++) {
        server_advance(match->server, match->now += 100 * MILLISECOND);
        calls_in_beat += server_is_in_beat(match->server);
    }
    assert_true(calls_in_beat > 40);
    assert_int_equal(server_players(match->server), 0);
    assert_null(match_room(match));
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_room_has_60_ticks_and_30_snapshots_a_second),
        cmocka_unit_test(
            a_server_that_never_catches_up_still_drops_the_silent_and_closes_their_rooms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
