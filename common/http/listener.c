#include "common/http/listener.h"

#include "common/base/text.h"
#include "common/http/connection_limiter.h"
#include "common/http/libevent_method.h"

#include <errno.h>
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <netinet/in.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#define BEARER "Bearer "

enum { IDLE_SECONDS = 5, MAX_HEADER_BYTES = 8192, MAX_BODY_BYTES = 4096, UNAUTHORISED = 401 };

struct HttpListener {
    HttpHandler *handler;
    void *context;
    struct event_base *base;
    struct evhttp *http;
    ConnectionLimiter limiter;
    int stop_signal;
    pthread_t thread;
};

HttpReply http_reply_json(int status, json_t *json)
{
    char *text = json_dumps(json, JSON_INDENT(2) | JSON_REAL_PRECISION(12)), *line;
    ASSERT(text && asprintf(&line, "%s\n", text) > 0);
    free(text);
    json_decref(json);
    return (HttpReply){status, "application/json", line};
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
    struct evbuffer *body = evhttp_request_get_input_buffer(request);
    size_t size = evbuffer_get_length(body);
    return size ? json_loadb((const char *)evbuffer_pullup(body, -1), size, 0, NULL)
                : json_object();
}

static IpAddress ip_of(struct evhttp_request *request)
{
    return address_from_socket(evhttp_connection_get_addr(evhttp_request_get_connection(request)))
        .ip;
}

static void on_request(struct evhttp_request *request, void *context)
{
    const HttpListener *listener = context;
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request));
    json_t *body = body_of(request);
    HttpReply reply = listener->handler(
        listener->context, &(HttpRequest){method_of(request), path ? path : "", token_of(request),
                                          json_is_object(body) ? body : NULL, ip_of(request)});
    json_decref(body);

    struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
    evhttp_add_header(headers, "Content-Type", reply.type);
    evhttp_add_header(headers, "X-Content-Type-Options", "nosniff");
    evhttp_add_header(headers, "Cache-Control", "no-store");
    /* A connection carries one request, so the limiter never closes one that a client means to
     * reuse. */
    evhttp_add_header(headers, "Connection", "close");
    if (reply.status == UNAUTHORISED)
        evhttp_add_header(headers, "WWW-Authenticate", "Bearer");
    if (evhttp_request_get_command(request) != EVHTTP_REQ_HEAD)
        evbuffer_add(evhttp_request_get_output_buffer(request), reply.text, strlen(reply.text));
    free(reply.text);
    evhttp_send_reply(request, reply.status, NULL, NULL);
}

static void on_stop(evutil_socket_t signal, short events, void *base)
{
    (void)signal;
    (void)events;
    /* A moment more, to send the answer to a request that stopped the program. */
    event_base_loopexit(base, &(struct timeval){0, 20 * MILLISECOND});
}

static void *serve(void *base)
{
    event_base_dispatch(base);
    return NULL;
}

static void release(HttpListener *listener)
{
    int error = errno;
    if (listener->http)
        evhttp_free(listener->http);
    if (listener->base)
        event_base_free(listener->base);
    close(listener->stop_signal);
    free(listener);
    errno = error;
}

static bool start(HttpListener *listener, Address address)
{
    listener->stop_signal = eventfd(0, EFD_CLOEXEC);
    listener->base = event_base_new();
    if (listener->stop_signal < 0 || !listener->base)
        return false;
    struct evhttp *http = listener->http = evhttp_new(listener->base);
    ASSERT(http);
    evhttp_set_timeout(http, IDLE_SECONDS);
    evhttp_set_max_headers_size(http, MAX_HEADER_BYTES);
    evhttp_set_max_body_size(http, MAX_BODY_BYTES);
    evhttp_set_allowed_methods(http, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD | EVHTTP_REQ_POST |
                                         EVHTTP_REQ_PATCH | EVHTTP_REQ_DELETE);
    evhttp_set_gencb(http, on_request, listener);
    if (!connection_limiter_open(&listener->limiter, listener->base, http, address))
        return false;
    event_base_once(listener->base, listener->stop_signal, EV_READ, on_stop, listener->base, NULL);
    errno = pthread_create(&listener->thread, NULL, serve, listener->base);
    return errno == 0;
}

HttpListener *http_listen(Address address, HttpHandler *handler, void *context)
{
    HttpListener *listener = allocate(1, sizeof *listener);
    listener->handler = handler;
    listener->context = context;
    if (start(listener, address))
        return listener;
    release(listener);
    return NULL;
}

void http_listener_destroy(HttpListener *listener)
{
    if (!listener)
        return;
    eventfd_write(listener->stop_signal, 1);
    pthread_join(listener->thread, NULL);
    release(listener);
}
