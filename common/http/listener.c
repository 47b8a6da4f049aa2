#include "common/http/listener.h"

#include "common/base/text.h"
#include "common/http/http_thread.h"
#include "common/http/libevent_method.h"
#include "common/http/query.h"
#include "common/http/slow_replies.h"
#include "common/http/status.h"

#include <errno.h>
#include <event2/buffer.h>
#include <stdlib.h>
#include <string.h>

#define BEARER "Bearer "
#define LIFETIME (60 * SECOND)
#define SLOW_LIFETIME (3600 * SECOND)

enum {
    MAX_CONNECTIONS = 256,
    IDLE_SECONDS = 5,
    MAX_HEADER_BYTES = 8192,
    MAX_BODY_BYTES = 4096,
};

struct HttpListener {
    HttpHandler *handler;
    void *context;
    HttpThread thread;
    SlowReplies slow;
};

HttpReply http_reply_json(int status, json_t *json)
{
    char *text = json_dumps(json, JSON_INDENT(2) | JSON_REAL_PRECISION(12)), *line;
    ASSERT(text && asprintf(&line, "%s\n", text) > 0);
    free(text);
    json_decref(json);
    return (HttpReply){status, "application/json", .text = line};
}

HttpReply http_reply_error(int status, const char *format, ...)
{
    Problem raw, clean;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw.text, sizeof raw.text, format, arguments);
    va_end(arguments);
    text_copy_clean(clean.text, sizeof clean.text, raw.text);
    return http_reply_json(status, json_pack("{ss}", "error", clean.text));
}

static HttpMethod method_of(struct evhttp_request *request)
{
    HttpMethod method = HTTP_DELETE;
    while (method > HTTP_GET && method_for_libevent(method) != evhttp_request_get_command(request))
        method--;
    return method;
}

static const char *token_of(struct evhttp_request *request)
{
    const char *value =
        evhttp_find_header(evhttp_request_get_input_headers(request), "Authorization");
    return value && strncasecmp(value, BEARER, strlen(BEARER)) == 0 ? value + strlen(BEARER) : NULL;
}

static json_t *body_of(struct evhttp_request *request)
{
    if (method_of(request) == HTTP_GET)
        return query_to_json(evhttp_uri_get_query(evhttp_request_get_evhttp_uri(request)));
    struct evbuffer *body = evhttp_request_get_input_buffer(request);
    size_t size = evbuffer_get_length(body);
    return size ? json_loadb((const char *)evbuffer_pullup(body, -1), size, 0, NULL)
                : json_object();
}

static void send_reply(struct evhttp_request *request, HttpReply reply)
{
    struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
    evhttp_add_header(headers, "Content-Type", reply.type);
    evhttp_add_header(headers, "X-Content-Type-Options", "nosniff");
    evhttp_add_header(headers, "Cache-Control", "no-store");
    /* A connection carries one request, so the limiter never closes one that a client means to
     * reuse. */
    evhttp_add_header(headers, "Connection", "close");
    if (reply.status == STATUS_UNAUTHORISED)
        evhttp_add_header(headers, "WWW-Authenticate", "Bearer");
    if (evhttp_request_get_command(request) != EVHTTP_REQ_HEAD)
        evbuffer_add(evhttp_request_get_output_buffer(request), reply.text, strlen(reply.text));
    free(reply.text);
    evhttp_send_reply(request, reply.status, NULL, NULL);
}

static void on_request(struct evhttp_request *request, void *context)
{
    HttpListener *listener = context;
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request));
    json_t *body = body_of(request);
    HttpRequest asked = {method_of(request), path ? path : "", token_of(request),
                         json_is_object(body) ? body : NULL, http_peer_of(request).ip};
    HttpReply reply = listener->handler(listener->context, &asked);
    struct evhttp_connection *connection = evhttp_request_get_connection(request);
    if (!reply.slowly) {
        send_reply(request, reply);
    } else if (slow_replies_add(&listener->slow, request, reply.slowly, listener->context,
                                &asked)) {
        connection_limiter_extend(&listener->thread.limiter, connection, SLOW_LIFETIME);
        evhttp_connection_set_timeout(connection, SLOW_LIFETIME / SECOND);
    } else {
        send_reply(request, http_reply_error(STATUS_TOO_MANY,
                                             "too many requests are waiting: try again shortly"));
    }
    json_decref(body);
}

HttpListener *http_listen(Address address, HttpHandler *handler, void *context)
{
    HttpListener *listener = allocate(1, sizeof *listener);
    listener->handler = handler;
    listener->context = context;
    HttpThreadDesc desc = {
        .limits = {MAX_CONNECTIONS, MAX_CONNECTIONS, .lifetime = LIFETIME},
        .idle_seconds = IDLE_SECONDS,
        .max_header_bytes = MAX_HEADER_BYTES,
        .max_body_bytes = MAX_BODY_BYTES,
        .methods = EVHTTP_REQ_GET | EVHTTP_REQ_HEAD | EVHTTP_REQ_POST | EVHTTP_REQ_PATCH |
                   EVHTTP_REQ_DELETE,
        .on_request = on_request,
        .context = listener,
    };
    HttpThread *thread = &listener->thread;
    if (http_thread_open(thread, &desc) &&
        slow_replies_open(&listener->slow, thread->base, send_reply) &&
        connection_limiter_listen(&thread->limiter, &address) && http_thread_start(thread))
        return listener;
    http_listener_destroy(listener);
    return NULL;
}

void http_listener_destroy(HttpListener *listener)
{
    if (!listener)
        return;
    int error = errno;
    http_thread_stop(&listener->thread);
    slow_replies_close(&listener->slow);
    http_thread_close(&listener->thread);
    errno = error;
    free(listener);
}

HttpReply http_reply_sentence(int status, const char *sentence)
{
    char *line;
    ASSERT(asprintf(&line, "%s\n", sentence) > 0);
    return (HttpReply){status, "text/plain; charset=utf-8", .text = line};
}
