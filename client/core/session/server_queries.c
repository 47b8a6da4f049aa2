#include "client/core/session/server_queries.h"

#include "common/base/text.h"

#define TYPE_QUERY_INTERVAL (1500 * MILLISECOND)
#define BOARD_QUERY_INTERVAL (300 * MILLISECOND)
#define BUSY_WAIT SECOND
#define BOARD_TIMEOUT (5 * SECOND)

enum { TYPE_ATTEMPTS = 3 };

void server_queries_want_types(ServerQueries *queries)
{
    queries->types.stage = ANSWER_AWAITED;
    queries->type_attempts = 0;
}

void server_queries_want_board(ServerQueries *queries, const BoardName *name)
{
    queries->wanted = *name;
    queries->wanted.team_size = MIN(name->team_size, BOARD_LARGEST_TEAM);
    queries->board.stage = ANSWER_AWAITED;
    queries->is_outdated = queries->is_in_flight;
    queries->takes_rows = false;
}

static bool is_type_query_due(ServerQueries *queries, Micros now)
{
    if (queries->types.stage != ANSWER_AWAITED || now < queries->next_type_query)
        return false;
    if (queries->type_attempts++ == TYPE_ATTEMPTS) {
        queries->types.stage = ANSWER_MISSING;
        return false;
    }
    queries->next_type_query = now + TYPE_QUERY_INTERVAL;
    return true;
}

static bool is_board_query_due(ServerQueries *queries, Micros now)
{
    if ((queries->is_in_flight || queries->takes_rows) &&
        now - queries->board_asked >= BOARD_TIMEOUT) {
        queries->board.stage = queries->is_outdated ? ANSWER_AWAITED : ANSWER_MISSING;
        queries->is_in_flight = queries->is_outdated = false;
        queries->takes_rows = false;
    }
    if (queries->board.stage != ANSWER_AWAITED || queries->is_in_flight || queries->takes_rows ||
        now < queries->next_board_query)
        return false;
    queries->is_in_flight = true;
    queries->board_asked = now;
    queries->next_board_query = now + BOARD_QUERY_INTERVAL;
    return true;
}

bool server_queries_next(ServerQueries *queries, ClientQuery *query, Micros now)
{
    if (is_type_query_due(queries, now))
        *query = (ClientQuery){.type = QUERY_ROOM_TYPES};
    else if (is_board_query_due(queries, now))
        *query = (ClientQuery){QUERY_BOARD, queries->wanted};
    else
        return false;
    return true;
}

void server_queries_interrupt(ServerQueries *queries)
{
    queries->is_in_flight = queries->is_outdated = queries->takes_rows = false;
    queries->type_attempts = 0;
}

void server_queries_give_up(ServerQueries *queries)
{
    if (queries->types.stage == ANSWER_AWAITED)
        queries->types.stage = ANSWER_MISSING;
    if (queries->board.stage == ANSWER_AWAITED)
        queries->board.stage = ANSWER_MISSING;
}

static void take_type(ServerQueries *queries, const RoomTypeRow *row)
{
    if (row->index > 0 && row->index != queries->types_received)
        return;
    RoomTypeList *types = &queries->types;
    RoomTypeRow *kept = &types->rows[row->index];
    *kept = *row;
    text_copy_clean(kept->name, LABEL_SIZE, row->name);
    text_copy_clean(kept->title, LABEL_SIZE, row->title[0] ? row->title : row->name);
    text_copy_clean(kept->description, DESCRIPTION_SIZE, row->description);
    queries->types_received = row->index + 1;
    if (queries->types_received == row->count) {
        types->count = row->count;
        types->stage = ANSWER_RECEIVED;
    }
}

static void count_rows(ServerQueries *queries, uint32_t count)
{
    queries->rows_received = count;
    queries->takes_rows = count < queries->board.header.count;
    if (!queries->takes_rows)
        queries->board.stage = ANSWER_RECEIVED;
}

/* An answer that comes after the wait for it has ended is still worth showing. */
static void take_header(ServerQueries *queries, const BoardHeader *header, Micros now)
{
    bool is_wanted =
        queries->is_in_flight ? !queries->is_outdated : queries->board.stage == ANSWER_MISSING;
    queries->is_in_flight = queries->is_outdated = false;
    if (!is_wanted)
        return;
    queries->board.stage = ANSWER_AWAITED;
    queries->board_asked = now;
    if (header->status == BOARD_BUSY) {
        queries->next_board_query = now + BUSY_WAIT;
        return;
    }
    BoardHeader *kept = &queries->board.header;
    *kept = *header;
    kept->status = MIN(header->status, BOARD_FAILED);
    kept->count = header->status == BOARD_READY ? header->count : 0;
    text_copy_clean(kept->name.room_type, LABEL_SIZE, header->name.room_type);
    text_copy_clean(kept->title, LABEL_SIZE, header->title);
    text_copy_clean(kept->map_title, LABEL_SIZE, header->map_title);
    text_copy_clean(kept->web.url, WEB_URL_SIZE, header->web.url);
    count_rows(queries, 0);
}

static void take_row(ServerQueries *queries, const BoardRow *row)
{
    if (!queries->takes_rows || row->rank != queries->rows_received + 1)
        return;
    BoardRow *kept = &queries->board.rows[queries->rows_received];
    *kept = *row;
    kept->players = MAX(row->players, row->count);
    kept->bots = MIN(row->bots, kept->players);
    for (uint32_t i = 0; i < row->count; i++)
        text_copy_clean(kept->names[i].name, NAME_SIZE, row->names[i].name);
    count_rows(queries, row->rank);
}

void server_queries_apply(ServerQueries *queries, const Message *message, Micros now)
{
    if (message->type == MESSAGE_ROOM_TYPE)
        take_type(queries, &message->room_type);
    else if (message->type == MESSAGE_BOARD)
        take_header(queries, &message->board, now);
    else if (message->type == MESSAGE_BOARD_ROW)
        take_row(queries, &message->board_row);
}
