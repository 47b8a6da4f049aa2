/* Supplies what the server says about itself in answer to A2S queries. Each `context` is a
 * ServerHost. */
#pragma once

#include "common/net/a2s/query.h"

QueryInfo a2s_source_describe(void *context);
size_t a2s_source_list_players(void *context, QueryPlayer players[QUERY_MAX_PLAYERS], Micros now);
