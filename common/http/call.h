/* Makes one HTTP request with JSON in both directions, through libevent. The call blocks until
 * the answer or the timeout, so it belongs on a thread that nothing else waits for. The program
 * must ignore SIGPIPE. */
#pragma once

#include "common/base/base.h"
#include "common/http/method.h"
#include "common/http/status.h"

#include <jansson.h>

/* Where a server's status, metrics and admin routes are, unless its host says otherwise. */
enum { HTTP_DEFAULT_PORT = 7778 };

typedef struct HttpCall {
    const char *host;
    uint16_t port;
    HttpMethod method;
    const char *path;
    const char *token;  /* sent as a bearer token; may be NULL */
    const json_t *body; /* may be NULL */
    Micros timeout;     /* for all of it but looking the host up */
    int cancel_fd;      /* the call fails once this is readable; 0 for none */
} HttpCall;

typedef struct HttpAnswer {
    int status;
    json_t *body; /* the caller's to release; NULL if the answer was not JSON */
} HttpAnswer;

/* False if no answer came. An answer may have any status. */
bool http_call(const HttpCall *call, HttpAnswer *answer, Problem *problem);
