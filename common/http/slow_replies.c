#include "common/http/slow_replies.h"

#include <event2/event.h>
#include <event2/http.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_WAITING = 32 };

typedef struct SlowCall {
    struct evhttp_request *request; /* libevent keeps it until it is answered */
    HttpHandler *handler;
    void *context;
    char *path;
    json_t *body;
    HttpRequest asked;
    HttpReply reply;
} SlowCall;

static void free_call(SlowCall *call)
{
    json_decref(call->body);
    free(call->path);
    free(call);
}

static void work_out(void *context, void *data)
{
    const SlowReplies *replies = context;
    SlowCall *call = data;
    call->reply = call->handler(call->context, &call->asked);
    ASSERT(write(replies->finished[1], &data, sizeof data) == sizeof data);
}

static void send_finished(evutil_socket_t pipe, short events, void *context)
{
    (void)events;
    const SlowReplies *replies = context;
    for (void *data; read(pipe, &data, sizeof data) == sizeof data;) {
        SlowCall *call = data;
        replies->send(call->request, call->reply);
        free_call(call);
    }
}

bool slow_replies_open(SlowReplies *replies, struct event_base *base,
                       void (*send)(struct evhttp_request *request, HttpReply reply))
{
    *replies = (SlowReplies){.send = send};
    if (pipe2(replies->finished, O_CLOEXEC | O_NONBLOCK) != 0)
        return false;
    replies->queue = job_queue_create(
        (JobQueueDesc){.context = replies, .most_waiting = MOST_WAITING, .is_background = true});
    replies->readable =
        event_new(base, replies->finished[0], EV_READ | EV_PERSIST, send_finished, replies);
    ASSERT(replies->readable && event_add(replies->readable, NULL) == 0);
    return true;
}

void slow_replies_close(SlowReplies *replies)
{
    if (!replies->queue)
        return;
    job_queue_destroy(replies->queue);
    send_finished(replies->finished[0], 0, replies);
    event_free(replies->readable);
    close(replies->finished[0]);
    close(replies->finished[1]);
}

bool slow_replies_add(SlowReplies *replies, struct evhttp_request *request, HttpHandler *handler,
                      void *context, const HttpRequest *asked)
{
    SlowCall *call = allocate(1, sizeof *call);
    *call = (SlowCall){request, handler, context, strdup(asked->path),
                       .body = json_deep_copy(asked->body)};
    call->asked = (HttpRequest){asked->method, call->path, NULL, call->body, asked->ip};
    if (job_queue_add(replies->queue, work_out, call))
        return true;
    free_call(call);
    return false;
}
