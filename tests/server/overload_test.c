/* Overload control gives things up in order, and takes them back when there is time again. */
#include "server/core/load/overload.h"
#include "tests/support/test.h"

#define STEP (10 * MILLISECOND)

typedef struct BusyServer {
    Overload overload;
    Micros now;
} BusyServer;

/* `admitting_percent` is the part of the time that newcomers take, and is within `percent`. */
static int work(BusyServer *server, int percent, int admitting_percent, Micros span)
{
    for (Micros end = server->now + span; server->now < end;) {
        server->now += STEP;
        server->overload.admitting += STEP * admitting_percent / 100;
        overload_note_work(&server->overload, STEP * percent / 100, server->now);
    }
    return server->overload.level;
}

TEST(a_server_that_is_84_percent_busy_gives_up_nothing)
{
    BusyServer server = {0};
    assert_int_equal(work(&server, 84, 0, 60 * SECOND), OVERLOAD_NONE);
    assert_int_equal(server.overload.percent, 84);
    assert_int_equal(overload_every(&server.overload), 1);
}

TEST(at_88_percent_it_refuses_newcomers_and_still_sends_every_snapshot)
{
    BusyServer server = {0};
    assert_int_equal(work(&server, 88, 0, 60 * SECOND), OVERLOAD_REFUSING);
    assert_int_equal(overload_every(&server.overload), 1);
}

TEST(a_saturated_server_gives_up_newcomers_then_half_then_two_thirds)
{
    BusyServer server = {0};
    assert_int_equal(work(&server, 100, 0, 750 * MILLISECOND), OVERLOAD_REFUSING);
    assert_int_equal(work(&server, 100, 0, 750 * MILLISECOND), OVERLOAD_HALF_RATE);
    assert_int_equal(overload_every(&server.overload), 2);
    assert_int_equal(work(&server, 100, 0, 60 * SECOND), OVERLOAD_THIRD_RATE);
    assert_int_equal(overload_every(&server.overload), 3);
}

TEST(one_stall_of_the_machine_is_no_overload)
{
    BusyServer server = {0};
    work(&server, 30, 0, SECOND);
    server.now += 3 * SECOND;
    overload_note_work(&server.overload, 3 * SECOND, server.now);
    assert_int_equal(work(&server, 100, 0, 250 * MILLISECOND), OVERLOAD_NONE);
    assert_int_equal(work(&server, 30, 0, SECOND), OVERLOAD_NONE);
}

TEST(a_rush_of_newcomers_is_slowed_and_not_refused)
{
    BusyServer server = {0};
    assert_int_equal(work(&server, 100, 60, 10 * SECOND), OVERLOAD_NONE);
    assert_true(server.overload.rushed);
    work(&server, 40, 0, SECOND);
    assert_false(server.overload.rushed);
}

TEST(it_sends_more_again_only_if_it_could_afford_to)
{
    BusyServer server = {0};
    work(&server, 100, 0, 10 * SECOND);
    assert_int_equal(work(&server, 60, 0, 60 * SECOND), OVERLOAD_THIRD_RATE);
    assert_int_equal(work(&server, 40, 0, 2 * SECOND), OVERLOAD_HALF_RATE);
    assert_int_equal(work(&server, 40, 0, 4 * SECOND), OVERLOAD_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_server_that_is_84_percent_busy_gives_up_nothing),
        cmocka_unit_test(at_88_percent_it_refuses_newcomers_and_still_sends_every_snapshot),
        cmocka_unit_test(a_saturated_server_gives_up_newcomers_then_half_then_two_thirds),
        cmocka_unit_test(one_stall_of_the_machine_is_no_overload),
        cmocka_unit_test(a_rush_of_newcomers_is_slowed_and_not_refused),
        cmocka_unit_test(it_sends_more_again_only_if_it_could_afford_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
