/* What --check-map says is wrong with a drawing, and where. */
#include "server/data/maps/map_text.h"
#include "server/data/maps/roles.h"
#include "tests/support/ascii_map.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

/* clang-format off */
#define YARD \
    "............\n" \
    "............\n" \
    "....#c......\n" \
    "............\n" \
    "............\n"
/* clang-format on */

static char *report;

/* Gives whether the map can be played. */
static bool print_report(MapFile *file)
{
    size_t size;
    free(report);
    FILE *out = open_memstream(&report, &size);
    map_text_print(file, out);
    fclose(out);
    bool is_playable = file->map;
    map_file_destroy(file);
    return is_playable;
}

static bool check(AsciiMap map)
{
    return print_report(ascii_map_parse(map));
}

static bool check_text(const char *text)
{
    return print_report(map_file_parse("text.tmx", text, strlen(text)));
}

static void assert_says(const char *words)
{
    if (!strstr(report, words))
        fail_msg("\"%s\" is not in:\n%s", words, report);
}

TEST(a_map_with_only_walls_gets_starts_in_its_widest_floor_and_its_files_name)
{
    assert_true(check((AsciiMap){"maps/the keep.tmx", .picture = "...#.......\n"
                                                                 "...#.......\n"
                                                                 "...c.......\n"
                                                                 "...#.......\n"
                                                                 "...#.......\n"}));
    assert_string_equal(report, "Name: the keep\n"
                                "Size: 11 by 5 tiles\n"
                                "Other layers: \"\"\n\n"
                                "  0         10\n"
                                "0 ...#...S...\n"
                                "1 ...#..SSS..\n"
                                "2 ...c.SSSSS.\n"
                                "3 ...#..SSS..\n"
                                "4 ...#...S...\n\n"
                                "# wall   c crate   S start   . floor\n\n"
                                "The map is ready to play.\n");
}

TEST(an_arena_that_is_walled_in_on_a_larger_blank_map_is_where_the_game_is_played)
{
    enum { ROW = 60 + 1 };
    char *picture = ascii_map_floor(60, 40);
    for (int i = 2; i <= 11; i++)
        picture[2 * ROW + i] = picture[11 * ROW + i] = picture[i * ROW + 2] =
            picture[i * ROW + 11] = '#';
    assert_true(check((AsciiMap){.picture = picture}));
    assert_says(" 6 ??#.SSSSS..#???");
    picture[3 * ROW + 3] = 'S';
    assert_true(check((AsciiMap){.picture = picture}));
    assert_says(" 3 ??#S.......#???");
    free(picture);
}

TEST(a_walled_in_start_or_enemy_is_an_error_that_is_marked_on_the_picture)
{
    assert_false(check((AsciiMap){.picture = "..........#E\n"
                                             "...###....##\n"
                                             "...#S#......\n"
                                             "...#.#......\n"
                                             "...###......\n"}));
    assert_says("Error: a start at 4, 2 is walled in, with 2 tiles to itself");
    assert_says("Error: an enemy spawn at 11, 0 is walled in, with 1 tile to itself");
    assert_says("2 ...#!#......\n3 ...#?#......\n");
}

TEST(a_start_can_be_named_for_its_player)
{
    const char *names[] = {"Player", "players", "Player 1", "player layer", "Player points"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(role_of_name(names[i]), ROLE_START);
}

static bool check_with_layer(const char *layer)
{
    char text[512];
    snprintf(text, sizeof text,
             "<map width='5' height='5' tilewidth='1' tileheight='1'>"
             "<objectgroup name='walls'/>%s</map>",
             layer);
    return check_text(text);
}

TEST(a_tile_layer_whose_name_only_hints_at_a_meaning_draws_a_warning)
{
    assert_true(check_with_layer("<layer name='Copy of walls'/><layer name='SpareCrates'/>"));
    assert_says("Warning: the layer \"Copy of walls\" is ignored: if each of its tiles is a wall");
    assert_says("Warning: the layer \"SpareCrates\" is ignored: if each of its tiles is a crate");
    assert_true(
        check_with_layer("<layer name='Wallpaper and plants'/><layer name='W\xC3\xA4nde'/>"));
    assert_says("The map is ready to play.");
}

TEST(a_text_is_not_what_it_labels)
{
    assert_true(check_with_layer("<objectgroup><object name='Walls' width='5' height='1'>"
                                 "<text>Walls go here</text></object></objectgroup>"));
    assert_null(strstr(report, "##"));
}

TEST(a_crate_can_be_chopped_through_but_a_diagonal_gap_is_no_way)
{
    assert_true(check((AsciiMap){.picture = ".c........#.\n"
                                            "cc.........#\n"
                                            "....S.......\n"
                                            "............\n"
                                            "............\n"}));
    assert_says("0 .c........#?\n");
    assert_says("Warning: the floor at 11, 0 (1 tile) cannot be reached");
}

TEST(a_mark_must_be_on_the_floor_and_inside_the_map)
{
    assert_false(check((AsciiMap){.picture = YARD,
                                  .objects = "{\"name\": \"start\", \"x\": 45, \"y\": 25},"
                                             "{\"name\": \"boss\", \"x\": 55, \"y\": 25},"
                                             "{\"name\": \"enemy\", \"x\": -5, \"y\": 25},"
                                             "{\"name\": \"spawn\", \"x\": 15, \"y\": 35}"}));
    assert_says("Error: a start at 4, 2 is inside a wall");
    assert_says("Error: a boss spawn at 5, 2 is inside a crate");
    assert_says("Error: an enemy spawn at -1, 2 is outside the map");
    assert_says("Warning: the object \"spawn\" at 1, 3 on the layer \"\" is ignored");
}

TEST(a_lane_must_have_room_to_run_and_be_within_a_lob)
{
    assert_false(check((AsciiMap){
        .picture = "....############\n....############\n....############\n"
                   "....############\n....############\n",
        .objects = "{\"name\": \"lane\", \"x\": 0, \"y\": 0, \"width\": 10, \"height\": 50},"
                   "{\"name\": \"lane\", \"x\": 120, \"y\": 0, \"width\": 40, \"height\": 10}"}));
    assert_says("Error: a dodger's lane at 0, 0 to 0, 4 is too short");
    assert_says("Error: a dodger's lane at 12, 0 to 15, 0 is more than 8 tiles from where");
}

TEST(a_floor_that_was_painted_on_the_walls_layer_is_explained)
{
    assert_false(check((AsciiMap){.picture = "#####\n#####\n#####\n#####\n#####\n"}));
    assert_says("every tile on the walls layer is a wall, so paint the floor on another layer");
}

TEST(a_map_with_no_walls_layer_has_its_layers_listed)
{
    assert_false(check_text("<map width='9' height='9' tilewidth='8' tileheight='8'>"
                            "<layer name='Tile Layer 1'/><group name='Top'>"
                            "<objectgroup name='Wände'/></group></map>"));
    assert_says("no layer called walls, only \"Tile Layer 1\", \"Top\", \"Wände\"");
}

TEST(only_an_orthogonal_map_is_played)
{
    assert_false(check_text("<map orientation='isometric'/>"));
    assert_says("its orientation is \"isometric\"");
    assert_false(check_text("{\"type\": \"map\", \"orientation\": \"hexagonal\"}"));
    assert_says("set Orientation to Orthogonal");
}

TEST(properties_set_rules_but_not_those_that_are_the_hosts)
{
    assert_true(check((AsciiMap){.picture = YARD,
                                 .properties = "\"player_step\": 0.20000000000000001,"
                                               "\"invulnerable\": true, \"enemy_pool_max\": 9999,"
                                               "\"arena_width\": 50, \"helth\": 3,"
                                               "\"look\": \"desert\""}));
    assert_says("Rule: player_step = 0.2\nRule: invulnerable = on\nSize");
    assert_says("\"enemy_pool_max\" is ignored, since only the host can set that");
    assert_says("\"arena_width\" is ignored, since the drawing settles that");
    assert_says("\"helth\" is ignored");
    assert_says("the look \"desert\" is ignored");
    assert_false(check((AsciiMap){.picture = YARD, .properties = "\"player_health\": 0"}));
    assert_says("\"player_health\" is \"0\", but must be a whole number from 1 to 100");
}

TEST(no_text_from_a_map_reaches_the_terminal_with_a_control_character)
{
    assert_true(check((AsciiMap){"\033[2J.tmx", YARD,
                                 "\"author\": \"\\u001b]0;x\\u0007\\u202e%s\", \"\\u001b[1m\": 1",
                                 "{\"name\": \"\\u009b2J\\r\"}"}));
    assert_says("Name: \uFFFD[2J\nAuthor: \uFFFD]0;x\uFFFD\uFFFD%s\n");
    for (char *rest = report, *line; (line = strsep(&rest, "\n"));)
        assert_null(text_fault(line));
}

TEST(errors_are_listed_ahead_of_any_number_of_warnings)
{
    char *picture = ascii_map_floor(99, 7);
    memset(picture + 100, '#', 99);
    for (int x = 1; x < 99; x += 2)
        picture[x] = '#';
    assert_false(check(
        (AsciiMap){.picture = picture, .objects = "{\"name\": \"lane\", \"x\": 5, \"y\": 35}"}));
    assert_says("floor\n\nError: a dodger's lane at 0, 3 is too short");
    assert_says("And 27 more.");
    free(picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_with_only_walls_gets_starts_in_its_widest_floor_and_its_files_name),
        cmocka_unit_test(
            an_arena_that_is_walled_in_on_a_larger_blank_map_is_where_the_game_is_played),
        cmocka_unit_test(a_walled_in_start_or_enemy_is_an_error_that_is_marked_on_the_picture),
        cmocka_unit_test(a_start_can_be_named_for_its_player),
        cmocka_unit_test(a_tile_layer_whose_name_only_hints_at_a_meaning_draws_a_warning),
        cmocka_unit_test(a_text_is_not_what_it_labels),
        cmocka_unit_test(a_crate_can_be_chopped_through_but_a_diagonal_gap_is_no_way),
        cmocka_unit_test(a_mark_must_be_on_the_floor_and_inside_the_map),
        cmocka_unit_test(a_lane_must_have_room_to_run_and_be_within_a_lob),
        cmocka_unit_test(a_floor_that_was_painted_on_the_walls_layer_is_explained),
        cmocka_unit_test(a_map_with_no_walls_layer_has_its_layers_listed),
        cmocka_unit_test(only_an_orthogonal_map_is_played),
        cmocka_unit_test(properties_set_rules_but_not_those_that_are_the_hosts),
        cmocka_unit_test(no_text_from_a_map_reaches_the_terminal_with_a_control_character),
        cmocka_unit_test(errors_are_listed_ahead_of_any_number_of_warnings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
