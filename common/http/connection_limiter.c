#include "common/http/connection_limiter.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/listener.h>
#include <netinet/in.h>
#include <sys/stat.h>

#define ACCEPT_PAUSE (100 * MILLISECOND)

/* More than any request that is within the listener's limits. */
enum { MAX_UNREAD_BYTES = 32 << 10 };

static ino_t inode_of(int socket)
{
    struct stat facts;
    return fstat(socket, &facts) == 0 && S_ISSOCK(facts.st_mode) ? facts.st_ino : 0;
}

static void track_accepted(ConnectionLimiter *limiter)
{
    if (!limiter->accepted)
        return;
    struct TrackedSocket *oldest = &limiter->sockets[limiter->next++ % HTTP_MAX_CONNECTIONS];
    /* libevent then reads the end of the stream, and frees the connection itself. */
    if (oldest->inode && inode_of(oldest->socket) == oldest->inode)
        shutdown(oldest->socket, SHUT_RDWR);
    oldest->socket = bufferevent_getfd(limiter->accepted);
    oldest->inode = inode_of(oldest->socket);
    bufferevent_decref(limiter->accepted);
    limiter->accepted = NULL;
}

static void on_socket_assigned(evutil_socket_t none, short events, void *limiter)
{
    (void)none;
    (void)events;
    track_accepted(limiter);
}

/* libevent bounds headers and bodies, but not the line that gives a chunk's size. */
static void on_input(struct evbuffer *input, const struct evbuffer_cb_info *change,
                     void *connection)
{
    (void)change;
    if (evbuffer_get_length(input) > MAX_UNREAD_BYTES)
        shutdown(bufferevent_getfd(connection), SHUT_RDWR);
}

/* libevent gives the buffer its socket only after this returns. */
static struct bufferevent *on_accept(struct event_base *base, void *context)
{
    ConnectionLimiter *limiter = context;
    track_accepted(limiter);
    limiter->accepted = bufferevent_socket_new(base, -1, BEV_OPT_CLOSE_ON_FREE);
    ASSERT(limiter->accepted);
    evbuffer_add_cb(bufferevent_get_input(limiter->accepted), on_input, limiter->accepted);
    bufferevent_incref(limiter->accepted);
    event_base_once(base, -1, EV_TIMEOUT, on_socket_assigned, limiter, NULL);
    return limiter->accepted;
}

static void on_pause_over(evutil_socket_t none, short events, void *acceptor)
{
    (void)none;
    (void)events;
    evconnlistener_enable(acceptor);
}

/* With no file to spare, the socket would stay readable and the thread would spin. */
static void on_accept_failed(struct evconnlistener *acceptor, void *unused)
{
    (void)unused;
    evconnlistener_disable(acceptor);
    event_base_once(evconnlistener_get_base(acceptor), -1, EV_TIMEOUT, on_pause_over, acceptor,
                    &(struct timeval){0, ACCEPT_PAUSE});
}

bool connection_limiter_open(ConnectionLimiter *limiter, struct event_base *base,
                             struct evhttp *http, Address address)
{
    struct sockaddr_storage local;
    socklen_t local_size = address_to_socket(address, &local);
    struct evconnlistener *acceptor = evconnlistener_new_bind(
        base, NULL, NULL, LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC | LEV_OPT_REUSEABLE,
        HTTP_MAX_CONNECTIONS / 2, (const struct sockaddr *)&local, (int)local_size);
    if (!acceptor)
        return false;
    evconnlistener_set_error_cb(acceptor, on_accept_failed);
    evhttp_set_bevcb(http, on_accept, limiter);
    ASSERT(evhttp_bind_listener(http, acceptor));
    return true;
}
