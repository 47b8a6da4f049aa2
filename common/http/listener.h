/* An HTTP server that runs on a thread of its own, through libevent. It never blocks on a
 * client: a slow one costs a little memory until it times out or newer connections displace it.
 * The program must ignore SIGPIPE. */
#pragma once

#include "common/base/base.h"
#include "common/http/handler.h"

typedef struct HttpListener HttpListener;

/* NULL if the address cannot be had, and errno says why. */
HttpListener *http_listen(Address address, HttpHandler *handler, void *context);
void http_listener_destroy(HttpListener *listener);

/* Takes the JSON over. */
HttpReply http_reply_json(int status, json_t *json);

/* {"error": "..."}, cleaned of whatever a client's text brought in. */
HttpReply http_reply_error(int status, const char *format, ...) PRINTF_LIKE(2, 3);

/* Plain text, for a person in a browser. */
HttpReply http_reply_sentence(int status, const char *sentence);
