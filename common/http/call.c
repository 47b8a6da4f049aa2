#include "common/http/call.h"

#include "common/http/libevent_method.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_HEADER_BYTES = 16 << 10, MAX_BODY_BYTES = 16 << 20, HEADER_SIZE = 512 };

typedef struct PendingCall {
    struct event_base *base;
    HttpAnswer *answer;
    const char *failure;
} PendingCall;

static void on_answer(struct evhttp_request *request, void *context)
{
    PendingCall *pending = context;
    pending->answer->status = request ? evhttp_request_get_response_code(request) : 0;
    if (pending->answer->status) {
        struct evbuffer *body = evhttp_request_get_input_buffer(request);
        const char *bytes = (const char *)evbuffer_pullup(body, -1);
        pending->answer->body = json_loadb(bytes, evbuffer_get_length(body), 0, NULL);
    }
    pending->failure = "the connection failed, or what answered does not speak HTTP";
    event_base_loopexit(pending->base, NULL);
}

static void on_cancel(evutil_socket_t fd, short events, void *context)
{
    (void)fd;
    (void)events;
    PendingCall *pending = context;
    pending->failure = "it was cancelled";
    event_base_loopexit(pending->base, NULL);
}

static void describe(struct evhttp_request *request, const HttpCall *call)
{
    struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
    char value[HEADER_SIZE];
    snprintf(value, sizeof value, "%s:%u", call->host, call->port);
    evhttp_add_header(headers, "Host", value);
    evhttp_add_header(headers, "Connection", "close");
    if (call->token) {
        snprintf(value, sizeof value, "Bearer %s", call->token);
        evhttp_add_header(headers, "Authorization", value);
    }
    if (call->body) {
        char *text = json_dumps(call->body, JSON_COMPACT);
        ASSERT(text);
        int size = evbuffer_add_printf(evhttp_request_get_output_buffer(request), "%s", text);
        free(text);
        /* libevent adds the length by itself only to a POST. */
        snprintf(value, sizeof value, "%d", size);
        evhttp_add_header(headers, "Content-Length", value);
        evhttp_add_header(headers, "Content-Type", "application/json");
    }
}

static void run(const HttpCall *call, PendingCall *pending)
{
    struct evhttp_connection *connection =
        evhttp_connection_base_new(pending->base, NULL, call->host, call->port);
    struct evhttp_request *request = evhttp_request_new(on_answer, pending);
    ASSERT(connection && request);
    evhttp_connection_set_family(connection, AF_INET);
    evhttp_connection_set_max_headers_size(connection, MAX_HEADER_BYTES);
    evhttp_connection_set_max_body_size(connection, MAX_BODY_BYTES);
    /* libevent would otherwise give up on its own after 50 seconds. */
    evhttp_connection_set_timeout(connection, (int)(call->timeout / SECOND) + 1);
    describe(request, call);

    if (call->cancel_fd)
        event_base_once(pending->base, call->cancel_fd, EV_READ, on_cancel, pending, NULL);
    pending->failure = "it timed out";
    if (evhttp_make_request(connection, request, method_for_libevent(call->method), call->path)) {
        pending->failure = "the request could not be made";
    } else {
        event_base_loopexit(pending->base,
                            &(struct timeval){call->timeout / SECOND, call->timeout % SECOND});
        event_base_dispatch(pending->base);
    }
    evhttp_connection_free(connection);
}

bool http_call(const HttpCall *call, HttpAnswer *answer, Problem *problem)
{
    *answer = (HttpAnswer){0};
    PendingCall pending = {event_base_new(), answer, "too many files are open"};
    if (pending.base) {
        run(call, &pending);
        event_base_free(pending.base);
    }
    return answer->status || problem_set(problem, "no answer from http://%s:%u (%s)", call->host,
                                         call->port, pending.failure);
}
