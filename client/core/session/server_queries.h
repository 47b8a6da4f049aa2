/* Asks a server for its room types and its leaderboards, and keeps the answers with clean texts.
 * It has one query for a board in flight at a time, so a player may change the choice at any speed
 * and the server's rate limits are never met. */
#pragma once

#include "protocol/message.h"

typedef enum AnswerStage {
    ANSWER_UNASKED,
    ANSWER_AWAITED,
    ANSWER_RECEIVED,
    ANSWER_MISSING, /* the server is silent, or too old to know the question */
} AnswerStage;

typedef struct RoomTypeList {
    AnswerStage stage;
    uint32_t count; /* 0 until all have been received */
    RoomTypeRow rows[ROOM_TYPES_MAX];
} RoomTypeList;

/* Once received, its status is never BOARD_BUSY, and it has all of its header's rows. */
typedef struct Leaderboard {
    AnswerStage stage;
    BoardHeader header;
    BoardRow rows[BOARD_ROWS];
} Leaderboard;

/* All zeros has asked nothing. */
typedef struct ServerQueries {
    RoomTypeList types;
    uint32_t types_received, type_attempts;
    Micros next_type_query;

    Leaderboard board;
    BoardName wanted;
    bool is_in_flight; /* a query for a board */
    bool is_outdated;  /* another board has been wanted since that was sent */
    bool takes_rows;
    uint32_t rows_received;
    Micros board_asked, next_board_query;
} ServerQueries;

void server_queries_want_types(ServerQueries *queries);
void server_queries_want_board(ServerQueries *queries, const BoardName *name);

/* Gives true, and fills `query`, if one should be sent now. */
bool server_queries_next(ServerQueries *queries, ClientQuery *query, Micros now);

/* Call it while there is no connection. What was in flight is asked again on the next one. */
void server_queries_interrupt(ServerQueries *queries);

/* Takes an answer. It ignores any other message, and an answer that is out of place. */
void server_queries_apply(ServerQueries *queries, const Message *message, Micros now);

/* Stops waiting, since the server is known to lack the capability. */
void server_queries_give_up(ServerQueries *queries);
