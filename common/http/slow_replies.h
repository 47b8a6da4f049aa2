/* Works out the replies that take long on a thread of their own, so that the listener goes on
 * answering health checks meanwhile. It is private to common/http. */
#pragma once

#include "common/http/handler.h"
#include "common/threads/job_queue.h"

struct event_base;
struct evhttp_request;

typedef struct SlowReplies {
    JobQueue *queue;
    int finished[2]; /* a pipe, which carries each call back to the listener's thread */
    struct event *readable;
    void (*send)(struct evhttp_request *request, HttpReply reply);
} SlowReplies;

/* On failure errno says why. It must be closed either way, once its event loop has stopped. */
bool slow_replies_open(SlowReplies *replies, struct event_base *base,
                       void (*send)(struct evhttp_request *request, HttpReply reply));
void slow_replies_close(SlowReplies *replies);

/* Gives false if too many are waiting. The request's body is copied. */
bool slow_replies_add(SlowReplies *replies, struct evhttp_request *request, HttpHandler *handler,
                      void *context, const HttpRequest *asked);
