/* The order of a leaderboard, and which rounds share one. */
#include "common/base/text.h"
#include "server/data/records/rounds.h"
#include "server/data/records/schema.h"
#include "tests/data/scratch_folder.h"

static const BoardKey usual = {{.preset = "campaign"}, .difficulty = 1, .team_size = 1};

static Sql open_records(void)
{
    Sql sql = records_open_to_write(&folder, (WriterPatience){0});
    assert_int_equal(sql.error, 0);
    return sql;
}

static int64_t save(Sql *sql, RoundRecord round, uint32_t score)
{
    RoundRecord *record = allocate(1, sizeof *record + sizeof(PlayerRecord));
    *record = round;
    record->mode = "campaign";
    record->is_ranked = !round.is_varied;
    record->player_count = 1;
    record->players[0] = (PlayerRecord){.name = "Ada", .score = score};
    int64_t id = rounds_save(sql, record);
    free(record);
    assert_true(id > 0);
    return id;
}

static void assert_top(Sql *sql, const BoardKey *board, const char *ids)
{
    json_t *rounds = rounds_top(sql, board, BOARD_ROWS);
    char found[BOARD_ROWS + 1] = "";
    for (size_t i = 0; i < json_array_size(rounds); i++)
        found[i] =
            (char)('0' + json_integer_value(json_object_get(json_array_get(rounds, i), "id")));
    json_decref(rounds);
    assert_string_equal(found, ids);
}

TEST(a_board_is_ordered_by_wave_then_win_then_score_then_age)
{
    Sql sql = open_records();
    save(&sql, (RoundRecord){.board = usual, .wave = 20}, 900);
    save(&sql, (RoundRecord){.board = usual, .wave = 20, .outcome = OUTCOME_WON}, 100);
    save(&sql, (RoundRecord){.board = usual, .wave = 19}, 5000);
    save(&sql, (RoundRecord){.board = usual, .wave = 20, .outcome = OUTCOME_WON}, 200);
    save(&sql, (RoundRecord){.board = usual, .wave = 20, .outcome = OUTCOME_WON}, 200);
    assert_top(&sql, &usual, "45213");
    assert_int_equal(rounds_rank(&sql, &(RoundRecord){.board = usual}, 1), 4);
    sql_close(&sql);
}

TEST(rounds_share_a_board_only_if_all_of_its_key_is_equal)
{
    Sql sql = open_records();
    BoardKey keys[] = {usual, usual, usual, usual, usual, usual, usual};
    keys[1].difficulty = 2;
    keys[2].team_size = 40;
    keys[3].day = 20817;
    keys[4].game.changed_rules = 1;
    text_copy(keys[5].game.type, LABEL_SIZE, "story");
    text_copy(keys[6].game.preset, LABEL_SIZE, "daily");
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        save(&sql, (RoundRecord){.board = keys[i]}, 1);
    save(&sql, (RoundRecord){.board = usual, .is_varied = true}, 9);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        assert_top(&sql, &keys[i], (char[]){(char)('1' + i), '\0'});
    assert_int_equal(rounds_team_sizes(&sql, &usual), 1U | 1U << (BOARD_LARGEST_TEAM - 1));
    sql_close(&sql);
}

TEST(the_second_end_of_a_round_takes_the_place_and_the_number_of_the_first)
{
    Sql sql = open_records();
    save(&sql, (RoundRecord){.uid = 7, .board = usual, .wave = 20}, 1);
    save(&sql, (RoundRecord){.uid = 8, .board = usual, .wave = 21}, 1);
    assert_int_equal(
        save(&sql, (RoundRecord){.uid = 7, .is_second_end = true, .board = usual, .wave = 25}, 2),
        1);
    assert_top(&sql, &usual, "12");
    assert_int_equal(sql_number(&sql, "SELECT sum(score) FROM players", NULL), 3);
    sql_close(&sql);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_board_is_ordered_by_wave_then_win_then_score_then_age),
        FOLDER_TEST(rounds_share_a_board_only_if_all_of_its_key_is_equal),
        FOLDER_TEST(the_second_end_of_a_round_takes_the_place_and_the_number_of_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
