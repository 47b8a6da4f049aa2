/* From a command line to a plan. */
#include "tests/bots/fake_run.h"

TEST(servers_are_listed_with_spaces_or_commas)
{
    Plan plan;
    assert_string_equal(read_plan(&plan, "a,b:1 c --bots 3"), "");
    assert_int_equal(plan.target_count, 3);
    assert_string_equal(plan.targets[0].label, "a:7777");
    assert_string_equal(plan.targets[1].label, "b:1");
    assert_string_equal(plan.targets[2].label, "c:7777");
}

TEST(the_first_bots_take_the_listed_names)
{
    Plan plan;
    assert_string_equal(read_plan(&plan, "a --bots 3 --names Pip,Éve, --name x"), "");
    static const char *const expected[] = {"Pip", "Éve", "x-3"};
    for (uint32_t i = 0; i < COUNT_OF(expected); i++) {
        char name[SENTENCE_SIZE];
        plan_bot_name(&plan, i, name);
        assert_string_equal(name, expected[i]);
    }
}

TEST(a_stage_has_the_common_ramp_unless_it_gives_its_own)
{
    Plan plan;
    assert_string_equal(read_plan(&plan, "a --ramp 2 --stage 10:0.5 --stage 40:3:7 --stage 0:1"),
                        "");
    assert_int_equal(plan.stage_count, 3);
    assert_int_equal(plan.bots, 40);
    assert_int_equal(plan.stages[0].hold, SECOND / 2);
    assert_int_equal(plan.stages[0].ramp, 2 * SECOND);
    assert_int_equal(plan.stages[1].ramp, 7 * SECOND);
}

TEST(a_pasted_metrics_url_gives_its_host_and_port)
{
    Plan plan;
    assert_string_equal(read_plan(&plan, "a --metrics http://b:9/metrics"), "");
    assert_string_equal(plan.metrics[0].host, "b");
    assert_int_equal(plan.metrics[0].port, 9);
    assert_string_equal(read_plan(&plan, "a --metrics b"), "");
    assert_int_equal(plan.metrics[0].port, 7778);
}

TEST(a_search_bounds_something_that_its_bots_can_measure)
{
    Plan plan;
    assert_string_equal(read_plan(&plan, "a --find-capacity"), "");
    assert_string_equal(plan.thresholds.items[0].text, "latency_ms.p99<100");
    assert_string_equal(read_plan(&plan, "a --find-capacity --behavior idle"), "");
    assert_string_equal(plan.thresholds.items[0].name, "snapshot_gap_ms.p99");
    assert_string_equal(read_plan(&plan, "a --find-capacity --threshold rtt_ms.max<9"), "");
    assert_int_equal(plan.thresholds.count, 1);
}

TEST(what_cannot_be_done_is_refused_with_a_remedy)
{
    static const char *const cases[][2] = {
        {"--bots 2", "name the server"},
        {"a, --bots 2", "names no host"},
        {"a,b,c --bots 2", "at least 3"},
        {"a --names Pip,,Moss", "name 2 of --names"},
        {"a --stage 0:1", "at least 1"},
        {"a --stage 10", "BOTS:SECONDS"},
        {"a --stage 10:", "BOTS:SECONDS"},
        {"a --stage 10:5s", "BOTS:SECONDS"},
        {"a --stage 10:-5", "BOTS:SECONDS"},
        {"a --stage 1:2:3:4", "BOTS:SECONDS"},
        {"a --stage 1.5:2", "whole number"},
        {"a --stage 1e99:2", "whole number"},
        {"a --stage 1:1e999", "hold for up to"},
        {"a --stage 1:1 --bots 2", "leave out --bots"},
        {"a --stage 1:1 --find-capacity", "leave out"},
        {"a --server-key=", "64 hexadecimal digits"},
        {"a --metrics https://b/metrics", "HOST:PORT"},
        {"a --metrics b --metrics c", "once"},
        {"a --threshold latency_ms.p99", "not a comparison"},
        {"a --threshold latency_ms.p99<100ms", "no unit"},
        {"a --threshold latency_ms.p99<nan", "not a comparison"},
        {"a --threshold <5", "not a comparison"},
        {"a --threshold latency_ms.p101<100", "latency_ms has: count, mean, p50"},
        {"a --threshold latency_ms<100", "latency_ms has:"},
        {"a --threshold ping<100", "rtt_ms"},
        {"a --threshold server.tick_ms.max<8", "add --metrics"},
        {"a --threshold server<8", "add --metrics"},
        {"a --behavior idle --behavior bench", "--scenario"},
        {"a --baseline=", "--baseline is empty"},
        {"a --room-type duo", "add --party-size"},
        {"a,b --bots 9 --rooms 1", "as many --rooms"},
        {"a,ws://b --bots 2 --transport udp", "no bot would play on ws://b"},
        {"a --threshold latency_ms.p99{peak}<9", "{stage:2}"},
        {"a --threshold latency_ms.p99{stage:2}<9", "from 1 to 1"},
        {"a --threshold latency_ms.p99{stage:0}<9", "from 1 to 1"},
        {"a --threshold latency_ms.p99{server:b}<9", "a:7777"},
        {"a:1,a:2 --bots 2 --threshold latency_ms.p99{server:a}<9", "a:1, a:2"},
        {"a --threshold latency_ms.p99{group:*}<9", "--scenario"},
        {"a --find-capacity --threshold latency_ms.p99{stage:1}<9", "no fixed stages"},
        {"a --threshold latency_ms.p99<9%", "no share"},
        {"a --metrics a --threshold server.tick_ms.p99<9", "tick_ms has: mean, max."},
        {"a --threshold capacity.bots>9", "add --find-capacity"},
        {"a --threshold change.latency_ms.p99<9%", "add --baseline"},
        {"--merge", "name the reports"},
        {"--merge a.json --bots 3", "leave out --bots"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Plan plan;
        assert_mentions(read_plan(&plan, cases[i][0]), cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(servers_are_listed_with_spaces_or_commas),
        cmocka_unit_test(the_first_bots_take_the_listed_names),
        cmocka_unit_test(a_stage_has_the_common_ramp_unless_it_gives_its_own),
        cmocka_unit_test(a_pasted_metrics_url_gives_its_host_and_port),
        cmocka_unit_test(a_search_bounds_something_that_its_bots_can_measure),
        cmocka_unit_test(what_cannot_be_done_is_refused_with_a_remedy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
