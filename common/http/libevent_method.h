/* Converts our HTTP methods to libevent's. It is private to common/http, so that no other folder
 * sees libevent's headers. */
#pragma once

#include "common/http/method.h"

#include <event2/http.h>

static inline enum evhttp_cmd_type method_for_libevent(HttpMethod method)
{
    static const enum evhttp_cmd_type commands[] = {EVHTTP_REQ_GET, EVHTTP_REQ_POST,
                                                    EVHTTP_REQ_PATCH, EVHTTP_REQ_DELETE};
    return commands[method];
}
