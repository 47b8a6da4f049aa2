/* From a scenario file to a plan. */
#include "client/bots/ai/brain.h"
#include "tests/bots/fake_run.h"

#include <sys/mman.h>
#include <unistd.h>

static Plan plan;

static const char *read_scenario(const char *text, const char *flags)
{
    int file = memfd_create("scenario", 0);
    dprintf(file, "%s", text);
    char line[256];
    snprintf(line, sizeof line, "--scenario /dev/fd/%d %s", file, flags);
    const char *problem = read_plan(&plan, line);
    close(file);
    return problem;
}

static uint32_t count_in_group(uint32_t group, uint32_t bots)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < bots; i++)
        count += plan.assignments[i].group == group;
    return count;
}

TEST(a_file_of_version_1_gives_its_plan)
{
    assert_string_equal(read_plan(&plan, "--scenario " FIXTURES "formats/scenario-1.ini"), "");
    assert_int_equal(plan.bots, 40);
    assert_int_equal(plan.stages[0].ramp, 2 * SECOND);
    assert_int_equal(plan.stages[1].ramp, 3 * SECOND);
    static const char *const labels[] = {"east:7777", "west:7800", "ws://east:7777",
                                         "ws://west:7800", "north:7777"};
    assert_int_equal(plan.target_count, COUNT_OF(labels));
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        assert_string_equal(plan.targets[i].label, labels[i]);

    const BotGroup *friends = &plan.groups[0], *phones = &plan.groups[1],
                   *visitors = &plan.groups[2];
    assert_true(friends->skill == SKILL_EXPERT && friends->conditions.lag_ms == 20);
    assert_string_equal(friends->room_type, "duo");
    assert_true(phones->behavior == BEHAVIOR_BENCH && phones->conditions.lag_ms == 120 &&
                phones->conditions.jitter_ms == 30 && phones->conditions.loss_hundredths == 250);
    assert_true(visitors->behavior == BEHAVIOR_CHURN && visitors->stay_ms == 12000);
    assert_string_equal(visitors->password, "a ; b");
    char name[SENTENCE_SIZE];
    plan_bot_name(&plan, 2, name);
    assert_string_equal(name, "guest-3");
    group_room_name(phones, plan.assignments[1], name);
    assert_string_equal(name, "Train #9-1");
    assert_true(plan.thresholds.count == 3 && plan.thresholds.items[1].aborts);
    assert_string_equal(plan.thresholds.items[2].parts[PART_GROUP], "phones");
}

TEST(the_shipped_scenario_keeps_its_mix_at_every_count)
{
    assert_string_equal(read_plan(&plan, "a --scenario " SOURCE_DIR "/scenarios/evening.ini"), "");
    for (uint32_t bots = plan.group_count; bots <= 300; bots++)
        for (uint32_t group = 0; group < plan.group_count; group++)
            assert_near(count_in_group(group, bots), plan.groups[group].weight / 100.0 * bots,
                        bots % 100 ? 1 : 0.001);
}

TEST(the_bots_of_one_room_share_a_server)
{
    assert_string_equal(read_plan(&plan, "a,b,c --bots 24 --party-size 4"), "");
    for (uint32_t i = 0; i < 24; i++) {
        assert_int_equal(plan.assignments[i].room, i / 4 + 1);
        assert_int_equal(plan.assignments[i].target, i / 4 % 3);
    }
}

TEST(a_group_takes_the_addresses_of_its_own_transport)
{
    assert_string_equal(read_scenario("[group a]\nbots = 1\ntransport = udp\n"
                                      "[group b]\nbots = 1\ntransport = websocket\n",
                                      "x:1,ws://x:2/play"),
                        "");
    assert_string_equal(plan.targets[plan.assignments[0].target].label, "x:1");
    assert_string_equal(plan.targets[plan.assignments[1].target].label, "ws://x:2/play");
}

TEST(flags_override_the_run_and_the_groups_give_its_size_otherwise)
{
    static const char groups[] = "duration = 9\n[group a]\nbots = 6\n[group b]\nbots = 2\nlag = 5";
    assert_string_equal(read_scenario(groups, "x --lag 70"), "");
    assert_true(plan.bots == 8 && plan.stages[0].hold == 9 * SECOND);
    assert_true(plan.groups[0].conditions.lag_ms == 70 && plan.groups[1].conditions.lag_ms == 5);
    assert_string_equal(read_scenario(groups, "x --stage 40:2"), "");
    assert_true(count_in_group(0, 40) == 30 && plan.stages[0].hold == 2 * SECOND);

    static const char staged[] = "stage = 4:1\nstage = 8:1\n[group a]\nbots = 1";
    assert_string_equal(read_scenario(staged, "x --bots 3 --duration 2"), "");
    assert_true(plan.stage_count == 1 && plan.bots == 3);
    assert_string_equal(read_scenario(staged, "x --find-capacity"), "");
    assert_true(plan.stage_count == 1 && plan.bots == 4000);
    assert_mentions(read_scenario(staged, "x --bots 3"), "give --duration too");
}

TEST(a_file_as_people_type_it_gives_the_same_plan)
{
    assert_string_equal(
        read_scenario("\xef\xbb\xbf; a title\r\n[Run]\r\nStage: 4 : 2 # calm\r\n\r\n"
                      "  [Group \"Phones\"] ; slow\r\n\tBOTS=3\r\nloss = 2%\r\nParty-Size = 2\r\n"
                      "Behavior = Bench\r\nthreshold = 'Latency_ms.P99 < 9'\r\n",
                      "x --threshold rtt_ms.max{Group=PHONES}<5"),
        "");
    assert_string_equal(plan.groups[0].name, "phones");
    assert_true(plan.bots == 4 && plan.groups[0].party_size == 2 &&
                plan.groups[0].conditions.loss_hundredths == 200 &&
                plan.groups[0].behavior == BEHAVIOR_BENCH);
    assert_string_equal(plan.thresholds.items[0].name, "latency_ms.p99");
}

TEST(a_mistake_is_named_with_its_line)
{
    static const char *const cases[][2] = {
        {"", "has no group"},
        {"[group a]", "[group a] needs its number of bots"},
        {"version = 2", ":1: the file's format is version 2"},
        {"\n[phones]\nbots = 1", ":2: a heading is [run] or [group NAME]"},
        {"[group a b]", ":1: a group's name is"},
        {"[group a]\n[group A]", ":2: there is already a group a"},
        {"[group a]\nbehaviour = idle", "did you mean --behavior?"},
        {"thresholds = a<1", ":1: unknown key \"thresholds\""},
        {"[group a]\nlag = 1\nlag = 2", ":3: lag is already set on line 2"},
        {"[group a]\nloss = 2,5", ":2: loss must be a number"},
        {"[group a]\nduration = 5", ":2: duration is for the whole run"},
        {"[group a]\nstage = 5:5", ":2: stage is for the whole run"},
        {"json = /etc/passwd", ":1: json cannot be set in a scenario"},
        {"stage = 5", ":1: --stage \"5\" is not a stage"},
        {"threshold = fast", ":1: the threshold \"fast\" is not a comparison"},
        {"stage = 5:5\nbots = 5\n[group a]\nbots = 1", "leave out"},
        {"[group a]\nbots = 1\nrooms = 2\nparty_size = 2", "give one"},
        {"[group a]\nbots = 1\nthreshold = generator.saturated==false", "no such figure"},
        {"bots = 1\n[group a]\nbots = 1\n[group b]\nbots = 1", "start with at least 2"},
        {"[group a]\nbots = 1\nserver = y", "no bot would play on x:7777"},
        {"[group a]\nbots = 20000\n[group b]\nbots = 1", "more than 20000 bots"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_mentions(read_scenario(cases[i][0], "x"), cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_of_version_1_gives_its_plan),
        cmocka_unit_test(the_shipped_scenario_keeps_its_mix_at_every_count),
        cmocka_unit_test(the_bots_of_one_room_share_a_server),
        cmocka_unit_test(a_group_takes_the_addresses_of_its_own_transport),
        cmocka_unit_test(flags_override_the_run_and_the_groups_give_its_size_otherwise),
        cmocka_unit_test(a_file_as_people_type_it_gives_the_same_plan),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
