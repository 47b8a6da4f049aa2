/* What a server says of itself to A2S queries. Each `context` is a Station. */
#pragma once

#include "common/net/query.h"

QueryInfo answers_describe(void *context);
size_t answers_list_players(void *context, QueryPlayer players[QUERY_MAX_PLAYERS], Micros now);
