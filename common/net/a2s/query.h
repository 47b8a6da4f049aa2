/* Reads and writes Valve's server queries, A2S_INFO and A2S_PLAYER, which hosting tools already
 * speak. They can share the game's port, because no ENet datagram begins with their four bytes of
 * 0xff. This module knows only their bytes: responder.h answers queries, and client.h sends
 * them. */
#pragma once

#include "common/base/transport.h"

enum {
    QUERY_MAX_BYTES = DATAGRAM_MAX_BYTES - IP_UDP_HEADER_BYTES,
    QUERY_TEXT_SIZE = 64,
    QUERY_MAX_PLAYERS = 64,
};

/* What a first request carries in place of a challenge. */
#define QUERY_NO_CHALLENGE UINT32_MAX

typedef enum QueryKind {
    QUERY_UNKNOWN,
    QUERY_ASK_INFO,
    QUERY_ASK_PLAYERS,
    QUERY_CHALLENGE,
    QUERY_INFO,
} QueryKind;

typedef struct QueryInfo {
    char name[QUERY_TEXT_SIZE], preset[QUERY_TEXT_SIZE], release[QUERY_TEXT_SIZE];
    uint32_t players, max_players;
    bool has_password;
} QueryInfo;

typedef struct QueryPlayer {
    const char *name;
    uint32_t score;
    Micros connected_for;
} QueryPlayer;

typedef struct Query {
    QueryKind kind;
    uint32_t challenge; /* of the first three kinds */
    QueryInfo info;     /* of QUERY_INFO; its texts are clean */
} Query;

bool query_is_marked(const uint8_t *bytes, size_t size);

/* QUERY_UNKNOWN for anything else, which includes the info of another game's server. */
Query query_read(const uint8_t *bytes, size_t size);

/* Each gives the size. */
size_t query_write(const Query *query, uint8_t bytes[QUERY_MAX_BYTES]);
/* As many as fit one datagram. */
size_t query_write_players(const QueryPlayer *players, size_t count,
                           uint8_t bytes[QUERY_MAX_BYTES]);
