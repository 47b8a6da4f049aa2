/* Supplies what the server says about itself in answer to A2S queries. */
#pragma once

#include "common/net/a2s/query.h"
#include "server/app/config/config.h"
#include "server/core/admin.h"

typedef struct A2sSource {
    const Config *config;
    const Server *server;
    MemberInfo listed[QUERY_MAX_PLAYERS]; /* holds the names of the answer being made */
    uint32_t places_taken;
    Micros recount_at;
} A2sSource;

/* Its count of players includes spectators and held places, as max_players does. */
QueryInfo a2s_source_describe(A2sSource *source, Micros now);
size_t a2s_source_list_players(A2sSource *source, QueryPlayer players[QUERY_MAX_PLAYERS],
                               Micros now);
