#include "server/app/records/game_hooks.h"

#include "common/base/calendar.h"
#include "common/base/text.h"
#include "server/data/json_fields.h"

#include <stdlib.h>
#include <string.h>

typedef struct BoardAnswer {
    Handle session;
    BoardHeader header;
    BoardRow rows[BOARD_ROWS];
} BoardAnswer;

static uint8_t position_among(const char *const *names, uint8_t count, const char *name)
{
    while (count > 1 && strcmp(names[count - 1], name) != 0)
        count--;
    return count - 1;
}

static void add_player(BoardRow *row, const json_t *player, const char *own_identity)
{
    bool is_bot = json_is_true(json_object_get(player, "bot"));
    bool is_own = own_identity[0] && strcmp(field_text(player, "identity"), own_identity) == 0;
    row->players++;
    row->bots += is_bot;
    if (row->count == BOARD_NAMES && !is_own)
        return;
    row->count += row->count < BOARD_NAMES;
    struct BoardPlayer *shown = &row->names[row->count - 1];
    text_copy(shown->name, sizeof shown->name, field_text(player, "name"));
    shown->flags = (is_bot ? BOARD_NAME_BOT : 0) | (is_own ? BOARD_NAME_OWN : 0) |
                   (shown->name[0] ? 0 : BOARD_NAME_ERASED);
}

static BoardRow row_of(const json_t *round, uint32_t rank, const char *own_identity)
{
    int64_t ended = 0;
    moment_parse(field_text(round, "ended"), &ended);
    BoardRow row = {.rank = rank,
                    .round = field_count(round, "id"),
                    .day = (uint32_t)(MAX(ended, 0) / DAY_SECONDS),
                    .outcome =
                        position_among(outcome_names, OUTCOME_COUNT, field_text(round, "outcome")),
                    .wave = field_count(round, "wave"),
                    .score = field_count(round, "score"),
                    .seconds = field_count(round, "seconds")};
    text_copy(row.replay, sizeof row.replay, field_text(round, "replay"));
    const json_t *players = json_object_get(round, "players");
    for (size_t i = 0; i < json_array_size(players); i++)
        add_player(&row, json_array_get(players, i), own_identity);
    return row;
}

static void take_board(BoardAnswer *answer, const json_t *board, const char *own_identity)
{
    BoardHeader *header = &answer->header;
    header->status = BOARD_READY;
    header->name.difficulty =
        position_among(board_difficulty_names, BOARD_DIFFICULTIES, field_text(board, "difficulty"));
    header->name.team_size = field_count(board, "team_size");
    if (!day_parse(field_text(board, "day"), &header->name.day))
        header->name.day = 0;
    const json_t *sizes = json_object_get(board, "team_sizes"),
                 *rounds = json_object_get(board, "rounds");
    for (size_t i = 0; i < json_array_size(sizes); i++)
        header->team_sizes |= UINT32_C(1) << (json_integer_value(json_array_get(sizes, i)) - 1);
    header->count = (uint32_t)json_array_size(rounds);
    for (uint32_t i = 0; i < header->count; i++)
        answer->rows[i] = row_of(json_array_get(rounds, i), i + 1, own_identity);
}

static void take_map(BoardHeader *header, const Catalog *catalog, const json_t *board)
{
    uint32_t count = catalog->maps.count, position = count;
    while (position > 0 &&
           strcmp(boards_map_at(catalog, position)->name, field_text(board, "map")) != 0)
        position--;
    text_copy(header->name.map, LABEL_SIZE,
              count ? map_name(boards_map_at(catalog, position)) : "");
    text_copy(header->map_title, LABEL_SIZE, map_title(boards_map_at(catalog, position)));
    text_copy(header->previous_map, LABEL_SIZE, map_name(boards_map_at(catalog, position + count)));
    text_copy(header->next_map, LABEL_SIZE, map_name(boards_map_at(catalog, position + 1)));
}

static void send_answer(ServerHost *host, void *context)
{
    const BoardAnswer *answer = context;
    admin_send_board(host->server, answer->session, &answer->header, answer->rows);
}

static void answer_query(void *context, void *data)
{
    Boards *boards = context;
    const BoardOrder *order = data;
    BoardAnswer answer = {order->session,
                          .header = {.status = BOARD_NOT_KEPT, .name = order->name}};
    BoardSettings settings = boards_settings(boards);
    const RoomConfig *type = catalog_find(&settings.catalog, order->name.room_type);
    if (type) {
        text_copy(answer.header.name.room_type, LABEL_SIZE, type->name);
        text_copy(answer.header.title, LABEL_SIZE, type->title);
        answer.header.flags = room_config_flags(type);
    }
    if (type && type->keeps_rounds) {
        BoardSearch search = {&settings.catalog, order->name, order->likely_team_size, BOARD_ROWS};
        json_t *board = boards_read_one(boards, &search, &(Problem){""});
        answer.header.status = BOARD_FAILED;
        if (board) {
            take_board(&answer, board, order->identity);
            take_map(&answer.header, &settings.catalog, board);
        }
        json_decref(board);
    }
    main_thread_call(boards->recorder->main_thread, send_answer, &answer);
    catalog_destroy(&settings.catalog);
    free(data);
}

static bool find_board(void *context, const BoardOrder *order)
{
    const Boards *boards = context;
    return job_queue_add_copy(boards->queue, answer_query, order, sizeof *order);
}

static void keep_round(void *context, RoundRecord *record)
{
    const Boards *boards = context;
    recorder_keep(boards->recorder, record);
}

void game_hooks_add_records(ServerHooks *hooks, Boards *boards)
{
    if (!boards->recorder->queue)
        return;
    hooks->records = boards;
    hooks->keep_round = keep_round;
    hooks->find_board = find_board;
}
