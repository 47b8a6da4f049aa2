/* An HTTP server that runs on a thread of its own, through libevent. It never blocks on a
 * client: a slow one costs a little memory until it times out or newer connections displace it.
 * The program must ignore SIGPIPE. */
#pragma once

#include "common/base/address.h"
#include "common/http/call.h"

typedef struct HttpListener HttpListener;

typedef struct HttpRequest {
    HttpMethod method; /* HEAD counts as GET */
    const char *path;
    const char *token;  /* the bearer token, or NULL */
    const json_t *body; /* an empty object if there is none; NULL if it is not a JSON object */
    IpAddress ip;
} HttpRequest;

typedef struct HttpReply {
    int status;
    const char *type;
    char *text; /* the listener frees it */
} HttpReply;

/* Runs on the listener's thread, for one request at a time. */
typedef HttpReply HttpHandler(void *context, const HttpRequest *request);

/* NULL if the address cannot be had, and errno says why. */
HttpListener *http_listen(Address address, HttpHandler *handler, void *context);
void http_listener_destroy(HttpListener *listener);

/* Takes the JSON over. */
HttpReply http_reply_json(int status, json_t *json);

/* {"error": "..."}, cleaned of whatever a client's text brought in. */
HttpReply http_reply_error(int status, const char *format, ...) PRINTF_LIKE(2, 3);
