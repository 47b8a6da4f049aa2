/* A server's address as a person types it, and as it is shown and stored. Parsing never blocks and
 * needs no socket, thread or library, so it also works in a browser. */
#pragma once

#include "common/base/address.h"

enum {
    HOST_SIZE = 256,
    ENDPOINT_PATH_SIZE = 128,
    /* No address is accepted that would be longer than this once formatted. */
    ENDPOINT_TEXT_SIZE = HOST_SIZE + sizeof ":65535",
};

/* The transport that an address insists on, if any. */
typedef enum EndpointScheme { SCHEME_NONE, SCHEME_UDP, SCHEME_WEBSOCKET } EndpointScheme;

typedef struct Endpoint {
    char host[HOST_SIZE]; /* an IPv6 address has no brackets here */
    uint16_t port;
    EndpointScheme scheme;
    char path[ENDPOINT_PATH_SIZE]; /* WebSocket's; empty for the root, and otherwise from its / */
    /* It is an http:// link with a port and no path. That is most likely the server's own web port,
     * whose number is by default the game's too, so a player's client tries UDP there first. */
    bool tries_udp;
} Endpoint;

/* A game server's address, in any letter case and with any spaces around it:
 *
 *     HOST[:PORT]    udp://HOST[:PORT]    ws://HOST[:PORT][/PATH]    http://HOST[:PORT][/PATH]
 *
 * HOST is a name, an IPv4 address or an IPv6 address. The last needs brackets unless it cannot be
 * read as ending in a port. A page's http:// link stands for ws://, with port 80 by default and
 * its query passed over. join_link.h reads the query too. */
bool endpoint_parse_server(const char *text, uint16_t default_port, Endpoint *endpoint,
                           Problem *problem);

/* Only HOST or HOST:PORT, with a name or an IPv4 address, for whatever is not a game server. It
 * passes over spaces around it and udp:// before it. */
bool endpoint_parse(const char *text, uint16_t default_port, Endpoint *endpoint, Problem *problem);

/* The text from which endpoint_parse_server gives the same endpoint, whatever its default port. */
void endpoint_format(const Endpoint *endpoint, char text[ENDPOINT_TEXT_SIZE]);

/* HOST:PORT or [IPV6]:PORT alone, as HTTP's Host header has it. */
void endpoint_format_authority(const Endpoint *endpoint, char text[ENDPOINT_TEXT_SIZE]);
