/* An InviteBase says where others can reach a server. It is all of an invite link but the room. */
#pragma once

#include "common/net/endpoint.h"

enum { INVITE_URL_SIZE = 512 };

typedef struct InviteBase {
    Endpoint server;           /* as it was joined, or for a Host as others would join it */
    uint16_t web_port;         /* 0 if the server has none */
    char url[INVITE_URL_SIZE]; /* the server's configured public URL, or empty */
} InviteBase;

typedef enum Reach { REACH_THIS_COMPUTER, REACH_PRIVATE_NETWORK, REACH_INTERNET } Reach;

/* Who can reach a host, judged by its name or address alone, with no look-up. */
Reach reach_of_host(const char *host);
