#include "common/http/http_thread.h"

#include <errno.h>
#include <sys/eventfd.h>
#include <unistd.h>

static void on_stop(evutil_socket_t signal, short events, void *base)
{
    (void)signal;
    (void)events;
    /* A moment more, to send the answer to a request that stopped the program. */
    event_base_loopexit(base, &(struct timeval){0, 20 * MILLISECOND});
}

bool http_thread_open(HttpThread *thread, const HttpThreadDesc *desc)
{
    *thread = (HttpThread){.stop_signal = eventfd(0, EFD_CLOEXEC)};
    if (thread->stop_signal < 0 || !(thread->base = event_base_new()))
        return false;
    struct evhttp *http = thread->http = evhttp_new(thread->base);
    ASSERT(http);
    evhttp_set_timeout(http, desc->idle_seconds);
    evhttp_set_max_headers_size(http, (ev_ssize_t)desc->max_header_bytes);
    evhttp_set_max_body_size(http, (ev_ssize_t)desc->max_body_bytes);
    evhttp_set_allowed_methods(http, desc->methods);
    evhttp_set_gencb(http, desc->on_request, desc->context);
    connection_limiter_open(&thread->limiter, desc->limits, thread->base, http);
    event_base_once(thread->base, thread->stop_signal, EV_READ, on_stop, thread->base, NULL);
    return true;
}

static void *serve(void *base)
{
    event_base_dispatch(base);
    return NULL;
}

bool http_thread_start(HttpThread *thread)
{
    errno = pthread_create(&thread->thread, NULL, serve, thread->base);
    thread->running = errno == 0;
    return thread->running;
}

void http_thread_stop(HttpThread *thread)
{
    if (thread->running) {
        eventfd_write(thread->stop_signal, 1);
        pthread_join(thread->thread, NULL);
    }
    thread->running = false;
}

void http_thread_close(HttpThread *thread)
{
    int error = errno;
    http_thread_stop(thread);
    if (thread->base) {
        connection_limiter_close(&thread->limiter);
        evhttp_free(thread->http);
        event_base_free(thread->base);
    }
    if (thread->stop_signal >= 0)
        close(thread->stop_signal);
    errno = error;
}

Address http_peer_of(struct evhttp_request *request)
{
    return address_from_socket(evhttp_connection_get_addr(evhttp_request_get_connection(request)));
}
