/* Where a server's page is, from which a client makes its links to rooms and to replays. */
#pragma once

#include "protocol/sizes.h"
#include "protocol/stream.h"

typedef struct WebAddress {
    uint32_t port;          /* 0 if it has none */
    char url[WEB_URL_SIZE]; /* empty unless its host has given one */
} WebAddress;

static inline void stream_web_address(Stream *stream, WebAddress *web)
{
    stream_varint(stream, &web->port, UINT16_MAX);
    stream_text(stream, web->url, sizeof web->url);
}
