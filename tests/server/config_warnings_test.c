/* Legal settings that would surprise a host are named at the start, and no others are. */
#include "common/rules/preset.h"
#include "server/app/config/config_warnings.h"
#include "tests/support/capture.h"

/* The settings are pairs of a rule and its value, between spaces. No weapon but the bolt and the
 * lob hits anything. */
static const char *warnings_for(Preset preset, const char *settings)
{
    ServerConfig config = {
        .max_players = 16, .max_rooms = 4, .room = {.size = 16, .rules = preset_rules(preset)}};
    for (int weapon = WEAPON_LOB + 1; weapon < WEAPON_END; weapon++)
        config.room.rules.shot_hits[weapon] = 0;
    char name[32], value[32];
    for (int used; sscanf(settings, "%31s %31s%n", name, value, &used) == 2; settings += used)
        assert_true(option_parse(option_table_find(rules_options, rules_option_count, name),
                                 &config.room.rules, value, &(Problem){0}));
    static Capture capture;
    capture_begin(&capture, stderr);
    config_warn(&config);
    return capture_end(&capture);
}

#define ONLY_CHASERS "patroller_share 0 dodger_share 0 "

TEST(a_game_without_enemies_or_danger_is_named_with_its_cause)
{
    static const char *const cases[][2] = {
        {"first_wave_size 0 wave_growth 0", "first_wave_size"},
        {ONLY_CHASERS "chaser_share 0", "share is 0"},
        {"dodger_range 0", "dodgers will do no harm, because dodger_range is 0"},
        {"fire_damage 0", "dodgers will do no harm, because fire_damage is 0"},
        {"fire_hits enemies", "dodgers will do no harm, because fire_hits lacks players"},
        {"enemy_damage 0", "patrollers will do no harm, because enemy_damage is 0"},
        {ONLY_CHASERS "enemy_damage 0", "chasers will do no harm"},
        {"bolt_hits chasers lob_hits chasers", "cannot kill"},
        {ONLY_CHASERS "bolt_hits walls lob_hits walls", "cannot kill"},
        {"bullet_damage 0", "cannot kill"},
        {"population 600", "enemy_pool_max"},
        {"bullet_pool 5", "set bullet_pool to 0"},
        {"arena_walls 25 arena_crates 15", "lower one of them"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_mentions(warnings_for(PRESET_SURVIVAL, cases[i][0]), cases[i][1]);
}

TEST(settings_that_work_are_not_warned_of)
{
    static const char *const cases[] = {
        (ONLY_CHASERS "bolt_hits chasers lob_hits chasers"),
        "first_wave_size 0",
        "first_wave_size 0 wave_growth 0 population 3",
        "dodger_share 0 dodger_range 0 fire_damage 0",
        "patroller_share 0 chaser_share 0 enemy_damage 0",
        "invulnerable on enemy_damage 0",
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(warnings_for(PRESET_SURVIVAL, cases[i]), "");
    for (Preset preset = 0; preset_names[preset]; preset++)
        assert_string_equal(warnings_for(preset, ""), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_without_enemies_or_danger_is_named_with_its_cause),
        cmocka_unit_test(settings_that_work_are_not_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
