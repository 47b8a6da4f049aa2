/* A libevent HTTP server on a thread of its own, so that no client of it can delay the game. The
 * JSON listener and the web site are both built on it. It is private to common/http. */
#pragma once

#include "common/http/connection_limiter.h"

#include <pthread.h>

typedef struct HttpThreadDesc {
    ConnectionLimits limits;
    int idle_seconds; /* without progress in reading or in writing */
    size_t max_header_bytes, max_body_bytes;
    uint16_t methods; /* libevent's bits */
    void (*on_request)(struct evhttp_request *request, void *context);
    void *context;
} HttpThreadDesc;

/* It must not move while it is open. */
typedef struct HttpThread {
    struct event_base *base;
    struct evhttp *http;
    ConnectionLimiter limiter;
    int stop_signal;
    pthread_t thread;
    bool running;
} HttpThread;

/* Open it, listen through its limiter, and start it. On failure errno says why. It must be closed
 * even then, which leaves errno as it is. */
bool http_thread_open(HttpThread *thread, const HttpThreadDesc *desc);
bool http_thread_start(HttpThread *thread);
void http_thread_stop(HttpThread *thread); /* closing does this too */
void http_thread_close(HttpThread *thread);

/* The address at the other end of a request's connection. */
Address http_peer_of(struct evhttp_request *request);
