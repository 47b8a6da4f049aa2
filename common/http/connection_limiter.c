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

static void write_down(ConnectionLimiter *limiter)
{
    if (!limiter->arriving)
        return;
    struct Visit *visit = &limiter->visits[limiter->next++ % HTTP_MAX_CONNECTIONS];
    /* libevent then reads the end of the stream, and frees the connection itself. */
    if (visit->inode && inode_of(visit->socket) == visit->inode)
        shutdown(visit->socket, SHUT_RDWR);
    visit->socket = bufferevent_getfd(limiter->arriving);
    visit->inode = inode_of(visit->socket);
    bufferevent_decref(limiter->arriving);
    limiter->arriving = NULL;
}

static void on_arrived(evutil_socket_t none, short events, void *limiter)
{
    (void)none;
    (void)events;
    write_down(limiter);
}

/* libevent bounds headers and bodies, but not the line that gives a chunk's size. */
static void on_input(struct evbuffer *input, const struct evbuffer_cb_info *change, void *guest)
{
    (void)change;
    if (evbuffer_get_length(input) > MAX_UNREAD_BYTES)
        shutdown(bufferevent_getfd(guest), SHUT_RDWR);
}

/* libevent gives the buffer its socket only after this returns. */
static struct bufferevent *on_arriving(struct event_base *base, void *context)
{
    ConnectionLimiter *limiter = context;
    write_down(limiter);
    limiter->arriving = bufferevent_socket_new(base, -1, BEV_OPT_CLOSE_ON_FREE);
    ASSERT(limiter->arriving);
    evbuffer_add_cb(bufferevent_get_input(limiter->arriving), on_input, limiter->arriving);
    bufferevent_incref(limiter->arriving);
    event_base_once(base, -1, EV_TIMEOUT, on_arrived, limiter, NULL);
    return limiter->arriving;
}

static void on_rested(evutil_socket_t none, short events, void *door)
{
    (void)none;
    (void)events;
    evconnlistener_enable(door);
}

/* With no file to spare, the socket would stay readable and the thread would spin. */
static void on_accept_failed(struct evconnlistener *door, void *unused)
{
    (void)unused;
    evconnlistener_disable(door);
    event_base_once(evconnlistener_get_base(door), -1, EV_TIMEOUT, on_rested, door,
                    &(struct timeval){0, ACCEPT_PAUSE});
}

bool connection_limiter_open(ConnectionLimiter *limiter, struct event_base *base,
                             struct evhttp *http, Address address)
{
    struct sockaddr_storage local;
    socklen_t local_size = address_to_socket(address, &local);
    struct evconnlistener *door = evconnlistener_new_bind(
        base, NULL, NULL, LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC | LEV_OPT_REUSEABLE,
        HTTP_MAX_CONNECTIONS / 2, (const struct sockaddr *)&local, (int)local_size);
    if (!door)
        return false;
    evconnlistener_set_error_cb(door, on_accept_failed);
    evhttp_set_bevcb(http, on_arriving, limiter);
    ASSERT(evhttp_bind_listener(http, door));
    return true;
}
