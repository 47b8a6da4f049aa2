/* Supplies what the server says about itself in answer to A2S queries. */
#pragma once

#include "common/net/a2s/query.h"
#include "server/app/host/config.h"
#include "server/core/admin.h"

typedef struct A2sSource {
    const Config *config;
    const Server *server;
    MemberInfo listed[QUERY_MAX_PLAYERS]; /* holds the names of the answer being made */
} A2sSource;

QueryInfo a2s_source_describe(const A2sSource *source);
size_t a2s_source_list_players(A2sSource *source, QueryPlayer players[QUERY_MAX_PLAYERS],
                               Micros now);
