/* The settings of the web port, on which the server serves the page and takes WebSocket players. */
#pragma once

#include "common/base/ip_range.h"
#include "common/net/endpoint.h"
#include "protocol/sizes.h"

enum { WEB_PROXIES_SIZE = 4096 };

typedef struct WebConfig {
    /* These come from the options. */
    int32_t enabled, port;
    char bind[HOST_SIZE], url[WEB_URL_SIZE], proxies_text[WEB_PROXIES_SIZE];

    /* web_config_complete works these out. */
    bool has_port;             /* or else it takes the game's port number */
    IpAddress ip;              /* if `bind` is not empty */
    char prefix[WEB_URL_SIZE]; /* the path in `url`, with no slash at its end */
    IpRanges proxies;
} WebConfig;

/* Checks the texts, and makes `url` end with a slash. */
bool web_config_complete(WebConfig *config, Problem *problem);
