/* A request and its reply, as the code behind a route sees them. */
#pragma once

#include "common/base/address.h"
#include "common/http/method.h"

#include <jansson.h>

typedef struct HttpRequest {
    HttpMethod method; /* HEAD counts as GET */
    const char *path;
    const char *token; /* the bearer token, or NULL */
    /* The JSON body or, for a GET, the query. It is an empty object if there is none, and NULL if
     * it cannot be read as one. */
    const json_t *body;
    IpAddress ip;
} HttpRequest;

typedef struct HttpReply {
    int status;
    const char *type;
    char *text; /* the listener frees it */
    int file;   /* on a Site, a descriptor to send and close if there is no text */
    /* A handler that sets only this has it called on another thread, to give the real reply. */
    struct HttpReply (*slowly)(void *context, const HttpRequest *request);
} HttpReply;

/* Runs on its server's thread, for one request at a time. */
typedef HttpReply HttpHandler(void *context, const HttpRequest *request);
