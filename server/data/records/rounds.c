#include "server/data/records/rounds.h"

#include "common/base/calendar.h"
#include "common/base/text.h"
#include "server/data/json_fields.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FIGURE_COLUMN(name) ", " #name
#define FIGURE_MARK(name) ", ?"
#define FIGURE_ERASED(name) ", " #name " = NULL"

#define ROUND_COLUMNS                                                                        \
    "id, strftime('%Y-%m-%dT%H:%M:%SZ', started, 'unixepoch') AS started, "                  \
    "strftime('%Y-%m-%dT%H:%M:%SZ', ended, 'unixepoch') AS ended, room, room_type, preset, " \
    "mode, difficulty, nullif(map, '') AS map, date(day * 86400, 'unixepoch') AS day, "      \
    "changed_rules, board NOT NULL AS ranked, team_size, outcome, wave, score, seconds, "    \
    "replay, replay_listed"

/* Qualified, since the list of columns gives `ended` and others new meanings. */
#define RANK_ORDER "rounds.wave DESC, rounds.won DESC, rounds.score DESC, rounds.id"

enum { PRUNE_BATCH = 500, MOST_NAMESAKES = 20 };

/* This text is stored, so its form can never change. */
static json_t *board_text(const BoardKey *board)
{
    const GameKey *game = &board->game;
    char map[LABEL_SIZE + sizeof "@0123456789abcdef"] = "";
    if (board->map.name[0])
        snprintf(map, sizeof map, "%s@%" PRIx64, board->map.name, board->map.hash);
    return json_sprintf("%s/%s/%" PRIx64 "/%s/%u/%s", game->type, game->preset, game->changed_rules,
                        board_difficulty_names[board->difficulty], board->day, map);
}

static json_int_t size_class(const BoardKey *board)
{
    return MIN(board->team_size, BOARD_LARGEST_TEAM);
}

static int by_score(const void *a, const void *b)
{
    const PlayerRecord *first = a, *second = b;
    if (first->score != second->score)
        return first->score > second->score ? -1 : 1;
    return strcmp(first->name, second->name);
}

static void save_player(Sql *sql, int64_t round, uint32_t place, const PlayerRecord *player,
                        bool is_campaign)
{
    enum { COMMON_FIGURES = 3 };
    json_t *values = json_pack("[II s?s? bI]", (json_int_t)round, (json_int_t)place,
                               player->is_erased ? NULL : player->name,
                               player->identity[0] ? player->identity : NULL, player->is_bot,
                               (json_int_t)player->last_wave);
#define FIGURE_VALUE(name) player->name,
    uint32_t figures[] = {PLAYER_FIGURES(FIGURE_VALUE)};
#undef FIGURE_VALUE
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        json_array_append_new(values, !player->is_erased && (is_campaign || i < COMMON_FIGURES)
                                          ? json_integer(figures[i])
                                          : json_null());
    sql_run(sql,
            "INSERT INTO players (round, place, name, identity, bot, last_wave" PLAYER_FIGURES(
                FIGURE_COLUMN) ") VALUES (?, ?, ?, ?, ?, ?" PLAYER_FIGURES(FIGURE_MARK) ")",
            values);
}

static json_t *values_of(const RoundRecord *record, const char *uid, int64_t id)
{
    const BoardKey *board = &record->board;
    /* clang-format off */
    return json_pack("[s o s II sssss b oo II sb III s?b]",
        board->map.name, id ? json_integer(id) : json_null(), uid,
        (json_int_t)record->started, (json_int_t)record->ended,
        record->room, record->room_type, board->game.preset, record->mode,
        board_difficulty_names[board->difficulty],
        board->game.changed_rules || record->is_varied,
        board->day ? json_integer(board->day) : json_null(),
        record->is_ranked ? board_text(board) : json_null(),
        (json_int_t)board->team_size, size_class(board),
        outcome_names[record->outcome], record->outcome == OUTCOME_WON,
        (json_int_t)record->wave, (json_int_t)round_record_score(record),
        (json_int_t)record->seconds,
        record->replay.name[0] ? record->replay.name : NULL, record->replay.is_listed);
    /* clang-format on */
}

int64_t rounds_save(Sql *sql, RoundRecord *record)
{
    char uid[sizeof "0123456789abcdef"];
    snprintf(uid, sizeof uid, "%016" PRIx64, record->uid);
    qsort(record->players, record->player_count, sizeof *record->players, by_score);

    sql_begin(sql);
    int64_t id = 0;
    if (record->is_second_end)
        id = sql_number(sql, "DELETE FROM rounds WHERE ended >= ? AND uid = ? RETURNING id",
                        json_pack("[Is]", (json_int_t)record->started, uid));
    id = sql_number(
        sql,
        "INSERT INTO rounds (map, id, uid, started, ended, room, room_type, preset, "
        "mode, difficulty, changed_rules, day, board, team_size, size_class, outcome, "
        "won, wave, score, seconds, replay, replay_listed) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        values_of(record, uid, id));
    for (uint32_t i = 0; i < record->player_count; i++)
        save_player(sql, id, i + 1, &record->players[i], strcmp(record->mode, "campaign") == 0);
    return sql_commit(sql) ? id : 0;
}

uint32_t rounds_rank(Sql *sql, const RoundRecord *record, int64_t id)
{
    json_t *best = sql_rows(
        sql,
        "SELECT id FROM rounds WHERE board = ? AND size_class = ? ORDER BY " RANK_ORDER " LIMIT ?",
        json_pack("[oIi]", board_text(&record->board), size_class(&record->board),
                  BOARD_LOWEST_RANK));
    uint32_t rank = 0;
    for (size_t i = 0; i < json_array_size(best); i++)
        if (json_integer_value(json_object_get(json_array_get(best, i), "id")) == id)
            rank = (uint32_t)i + 1;
    json_decref(best);
    return rank;
}

static void make_boolean(json_t *row, const char *key)
{
    json_object_set_new(row, key, json_boolean(json_integer_value(json_object_get(row, key))));
}

/* Gives each round its players. */
static json_t *complete(Sql *sql, json_t *rounds)
{
    for (size_t i = 0; i < json_array_size(rounds); i++) {
        json_t *round = json_array_get(rounds, i);
        json_t *players =
            sql_rows(sql,
                     "SELECT name, identity, bot, last_wave" PLAYER_FIGURES(
                         FIGURE_COLUMN) " FROM players WHERE round = ? ORDER BY place",
                     json_pack("[O]", json_object_get(round, "id")));
        for (size_t j = 0; j < json_array_size(players); j++)
            make_boolean(json_array_get(players, j), "bot");
        make_boolean(round, "changed_rules");
        make_boolean(round, "ranked");
        make_boolean(round, "replay_listed");
        json_object_set_new(round, "players", players);
    }
    return rounds;
}

/* Text that is not an identity matches none, as NULL equals nothing. */
static json_t *identity_or_null(const char *text)
{
    char identity[FINGERPRINT_SIZE];
    return text && fingerprint_parse(text, identity) ? json_string(identity) : json_null();
}

json_t *rounds_list(Sql *sql, const RoundFilter *filter)
{
    return complete(
        sql, sql_rows(sql,
                      "SELECT " ROUND_COLUMNS " FROM rounds WHERE id < ?1 "
                      "AND (?2 IS NULL OR room_type = ?2 COLLATE NOCASE) "
                      "AND (?3 IS NULL OR EXISTS (SELECT 1 FROM players WHERE round = id "
                      "AND (name = ?3 COLLATE NOCASE OR identity = ?4))) ORDER BY id DESC LIMIT ?5",
                      json_pack("[I s? s? o I]",
                                (json_int_t)(filter->before ? filter->before : INT64_MAX),
                                filter->room_type, filter->player, identity_or_null(filter->player),
                                (json_int_t)filter->limit)));
}

json_t *rounds_top(Sql *sql, const BoardKey *board, uint32_t limit)
{
    return complete(
        sql, sql_rows(sql,
                      "SELECT " ROUND_COLUMNS " FROM rounds WHERE board = ? AND "
                      "size_class = ? ORDER BY " RANK_ORDER " LIMIT ?",
                      json_pack("[oII]", board_text(board), size_class(board), (json_int_t)limit)));
}

uint32_t rounds_team_sizes(Sql *sql, const BoardKey *board)
{
    uint32_t sizes = 0;
    for (int64_t size = 0;;) {
        size =
            sql_number(sql, "SELECT min(size_class) FROM rounds WHERE board = ? AND size_class > ?",
                       json_pack("[oI]", board_text(board), (json_int_t)size));
        if (size < 1 || size > BOARD_LARGEST_TEAM)
            return sizes;
        sizes |= UINT32_C(1) << (size - 1);
    }
}

json_t *rounds_prune(Sql *sql, int64_t moment)
{
    return sql_rows(
        sql,
        "DELETE FROM rounds WHERE id IN (SELECT id FROM rounds WHERE ended < ? LIMIT ?) "
        "RETURNING replay",
        json_pack("[Ii]", (json_int_t)moment, PRUNE_BATCH));
}

json_t *rounds_find_players(Sql *sql, const char *text)
{
    return sql_rows(
        sql,
        "SELECT identity, max(name) AS name, count(DISTINCT round) AS rounds FROM players "
        "WHERE name = ? COLLATE NOCASE OR identity = ? GROUP BY identity LIMIT ?",
        json_pack("[soi]", text, identity_or_null(text), MOST_NAMESAKES));
}

#define IS_THE_PLAYER \
    "(identity = ?1 OR (?1 IS NULL AND identity IS NULL AND name = ?2 COLLATE NOCASE))"

/* A room that a player made is often named after them, so its name goes too. */
json_t *rounds_erase_player(Sql *sql, const json_t *player)
{
    json_t *who =
        json_pack("[OO]", json_object_get(player, "identity"), json_object_get(player, "name"));
    sql_script(sql, "DROP TABLE IF EXISTS temp.erased");
    sql_run(sql, "CREATE TEMP TABLE erased AS SELECT round FROM players WHERE " IS_THE_PLAYER,
            json_incref(who));
    sql_begin(sql);
    json_t *rounds =
        sql_rows(sql, "SELECT replay FROM rounds WHERE id IN (SELECT round FROM erased)", NULL);
    sql_run(sql,
            "UPDATE rounds SET room = '', replay = NULL WHERE id IN (SELECT round FROM erased)",
            NULL);
    sql_run(sql,
            "UPDATE players SET name = NULL, identity = NULL" PLAYER_FIGURES(
                FIGURE_ERASED) " WHERE round IN (SELECT round FROM erased) AND " IS_THE_PLAYER,
            who);
    sql_run(sql,
            "DELETE FROM rounds WHERE id IN (SELECT round FROM erased) AND NOT EXISTS "
            "(SELECT 1 FROM players WHERE round = id AND name NOT NULL)",
            NULL);
    sql_commit(sql);
    sql_script(sql, "DROP TABLE temp.erased; PRAGMA wal_checkpoint(TRUNCATE)");
    return rounds;
}

bool rounds_erase_in_record(RoundRecord *record, const json_t *player)
{
    const char *identity = field_text(player, "identity"), *name = field_text(player, "name");
    bool is_anyone_left = record->player_count == 0;
    for (PlayerRecord *one = record->players; one < record->players + record->player_count; one++) {
        if (strcmp(one->identity, identity) == 0 &&
            (identity[0] || sqlite3_stricmp(one->name, name) == 0)) {
            one->is_erased = true;
            one->name[0] = one->identity[0] = record->room[0] = '\0';
        }
        is_anyone_left |= !one->is_erased;
    }
    return is_anyone_left;
}
