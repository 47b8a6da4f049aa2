/* Reads a link to a game as its page would: a server's address, and a query that may name a room
 * and a player. Spaces or angle brackets around it are passed over, as are line breaks inside. */
#pragma once

#include "common/net/endpoint.h"

enum { JOIN_LINK_VALUE_SIZE = 256 };

/* The values are trimmed and cut to fit, but not checked: they may not even be UTF-8. */
typedef struct JoinLink {
    Endpoint server;
    bool has_room;
    char room[JOIN_LINK_VALUE_SIZE], name[JOIN_LINK_VALUE_SIZE];
} JoinLink;

/* What comes before the query is anything that endpoint_parse_server accepts. */
bool join_link_parse(const char *text, uint16_t default_port, JoinLink *link, Problem *problem);

/* Percent-encodes a value for a link's query. */
void join_link_encode(const char *value, char *encoded, size_t size);
