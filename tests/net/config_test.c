#include "common/rules/preset.h"
#include "server/app/config/config.h"
#include "tests/support/capture.h"

#include <stdlib.h>

#define WORDS(...) ((char *[]){__VA_ARGS__, NULL})
#define FLAGS(...) WORDS(CONFIG_PROGRAM, __VA_ARGS__)

static Config config;
static Problem problem;

static bool read_config(char **flags, char **variables)
{
    int count = 0;
    while (flags[count])
        count++;
    return config_read(&config, count, flags, variables, &problem);
}

static void read_with_file(const char *text, char *flag, char **variables)
{
    char path[] = "/tmp/arcfire-config-XXXXXX";
    int file = mkstemp(path);
    ASSERT(file >= 0);
    assert_int_equal(write(file, text, strlen(text)), strlen(text));
    close(file);
    bool valid = read_config(FLAGS("--config", path, flag), variables);
    unlink(path);
    assert_true(valid);
}

static void assert_refused(char **flags, const char *cause)
{
    assert_false(read_config(flags, NULL));
    assert_mentions(problem.text, cause);
}

TEST(with_no_options_it_takes_256_players_on_every_address)
{
    assert_true(read_config(WORDS(CONFIG_PROGRAM), NULL));
    assert_true(ip_equal(config.address.ip, IP_V4_ANY));
    assert_int_equal(config.address.port, DEFAULT_PORT);
    assert_int_equal(config.server.max_players, 256);
    assert_int_equal(config.server.room.size, 16);
    assert_int_equal(config.server.max_per_address, 0);
    assert_int_equal(config.server.resume_seconds, 30);
    assert_string_equal(config.server.password, "");
}

TEST(a_flag_beats_a_variable_which_beats_the_file)
{
    read_with_file("room_size = 2\nmax_players = 20\nport = 2000\n", "--room-size=4",
                   WORDS("ARCFIRE_ROOM_SIZE=3", "ARCFIRE_MAX_PLAYERS=30"));
    assert_int_equal(config.server.room.size, 4);
    assert_int_equal(config.server.max_players, 30);
    assert_int_equal(config.address.port, 2000);
}

TEST(each_preset_gives_exactly_its_rules)
{
    for (Preset preset = 0; preset_names[preset]; preset++) {
        assert_true(read_config(FLAGS("--preset", (char *)preset_names[preset]), NULL));
        Rules expected = preset_rules(preset);
        assert_memory_equal(&config.server.room.rules, &expected, sizeof expected);
    }
}

TEST(a_rule_in_the_file_beats_a_preset_in_a_flag_even_at_its_usual_value)
{
    read_with_file("arena_walls = 9\n", "--preset=bench", NULL);
    assert_int_equal(config.server.room.rules.arena_wall_percent, 9);
    assert_int_equal(config.server.room.rules.population, 64);
}

TEST(the_seed_is_random_unless_set_even_to_zero)
{
    assert_true(read_config(FLAGS("--seed", "0"), NULL));
    assert_int_equal(config.server.seed, 0);
    assert_true(read_config(WORDS(CONFIG_PROGRAM), NULL));
    uint64_t first = config.server.seed;
    assert_true(read_config(WORDS(CONFIG_PROGRAM), NULL));
    assert_int_not_equal(config.server.seed, first);
}

TEST(there_are_rooms_for_every_player_unless_limited)
{
    assert_true(read_config(FLAGS("--max-players", "4000", "--room-size", "3"), NULL));
    assert_true(config.server.max_rooms * 3 >= 4000);
    assert_true(read_config(FLAGS("--max-rooms", "2"), NULL));
    assert_int_equal(config.server.max_rooms, 2);
}

TEST(a_bad_setting_is_named)
{
    assert_refused(FLAGS("--max-players", "4001"), "--max-players");
    assert_refused(FLAGS("--preset", "easy"), "survival");
    assert_refused(FLAGS("--name", "a\nb"), "--name");
    assert_refused(FLAGS("--bind", "::"), "only IPv4");
    assert_refused(FLAGS("--bind", "127.0.0.999"), "--bind");
    assert_refused(FLAGS("--bind", "127.0.0.1:9"), "--bind 127.0.0.1 --port 9");
}

TEST(settings_that_defeat_each_other_draw_a_warning)
{
    Capture capture;
    capture_begin(&capture, stderr);
    bool valid = read_config(
        FLAGS("--population", "2000", "--max-players", "100", "--max-rooms", "2"), NULL);
    const char *log = capture_end(&capture);
    assert_true(valid);
    assert_mentions(log, "holds 512 enemies: raise enemy_pool_max");
    assert_mentions(log, "the rooms hold 32");
}

TEST(settings_that_cannot_be_met_say_what_will_happen)
{
    Capture capture;
    capture_begin(&capture, stderr);
    bool valid = read_config(FLAGS("--arena-crates", "15", "--arena-walls", "25", "--max-rooms",
                                   "1", "--bullet-pool", "5"),
                             NULL);
    const char *log = capture_end(&capture);
    assert_true(valid);
    assert_mentions(log, "arena_crates 15, but only about");
    assert_mentions(log, "that room is kept public");
    assert_mentions(log, "set bullet_pool to 0");
}

static void assert_room_sizes(int32_t campaign, int32_t other)
{
    const ServerConfig *server = &config.server;
    assert_true(server->other_type_count >= 3);
    for (size_t i = 0; i <= server->other_type_count; i++) {
        const RoomConfig *type = i == 0 ? &server->room : &server->other_types[i - 1];
        assert_int_equal(type->size, type->mode == MODE_CAMPAIGN ? campaign : other);
    }
}

TEST(every_campaign_that_a_server_offers_is_for_eight_unless_the_size_is_set)
{
    static char *const presets[] = {"survival", "campaign", "daily"};
    for (size_t i = 0; i < COUNT_OF(presets); i++) {
        assert_true(read_config(FLAGS("--preset", presets[i]), NULL));
        assert_room_sizes(8, 16);
        assert_true(read_config(FLAGS("--preset", presets[i], "--room-size", "12"), NULL));
        assert_room_sizes(12, 12);
    }
}

TEST(no_preset_draws_a_warning)
{
    static char *const presets[] = {"survival", "classic", "bench"};
    for (size_t i = 0; i < COUNT_OF(presets); i++) {
        Capture capture;
        capture_begin(&capture, stderr);
        bool valid = read_config(FLAGS("--preset", presets[i]), NULL);
        assert_null(strstr(capture_end(&capture), "warning"));
        assert_true(valid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_options_it_takes_256_players_on_every_address),
        cmocka_unit_test(a_flag_beats_a_variable_which_beats_the_file),
        cmocka_unit_test(each_preset_gives_exactly_its_rules),
        cmocka_unit_test(a_rule_in_the_file_beats_a_preset_in_a_flag_even_at_its_usual_value),
        cmocka_unit_test(the_seed_is_random_unless_set_even_to_zero),
        cmocka_unit_test(there_are_rooms_for_every_player_unless_limited),
        cmocka_unit_test(a_bad_setting_is_named),
        cmocka_unit_test(settings_that_cannot_be_met_say_what_will_happen),
        cmocka_unit_test(every_campaign_that_a_server_offers_is_for_eight_unless_the_size_is_set),
        cmocka_unit_test(no_preset_draws_a_warning),
        cmocka_unit_test(settings_that_defeat_each_other_draw_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
