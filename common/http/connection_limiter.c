#include "common/http/connection_limiter.h"

#include "common/base/clock.h"

#include <errno.h>
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/listener.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define ACCEPT_PAUSE (100 * MILLISECOND)

enum {
    /* More than any request that is within the server's limits. */
    MAX_UNREAD_BYTES = 32 << 10,
    /* What the kernel may take of a reply beyond what the network has room for. */
    MAX_UNSENT_BYTES = 64 << 10,
};

static ino_t inode_of(int socket)
{
    struct stat facts;
    return fstat(socket, &facts) == 0 && S_ISSOCK(facts.st_mode) ? facts.st_ino : 0;
}

/* libevent then finds the stream ended, and frees the connection itself. The reset discards what a
 * reader who has stopped would otherwise leave in the kernel. */
static void hang_up(const struct TrackedSocket *tracked)
{
    setsockopt(tracked->socket, SOL_SOCKET, SO_LINGER, &(struct linger){.l_onoff = 1},
               sizeof(struct linger));
    shutdown(tracked->socket, SHUT_RDWR);
}

/* Forgets the connections that have closed, and closes those that are past their time. */
static void sweep(ConnectionLimiter *limiter)
{
    Micros now = clock_now();
    size_t kept = 0;
    for (size_t i = 0; i < limiter->count; i++) {
        const struct TrackedSocket *tracked = &limiter->sockets[i];
        if (inode_of(tracked->socket) != tracked->inode)
            continue;
        if (now >= tracked->deadline)
            hang_up(tracked);
        else
            limiter->sockets[kept++] = *tracked;
    }
    limiter->count = kept;
}

static void on_timer(evutil_socket_t none, short events, void *context)
{
    (void)none;
    (void)events;
    ConnectionLimiter *limiter = context;
    sweep(limiter);
    if (limiter->count == 0)
        event_del(limiter->timer);
}

/* Gives the connection that must close before this address may have another, or NULL. */
static struct TrackedSocket *find_displaced(ConnectionLimiter *limiter, IpAddress ip)
{
    const ConnectionLimits *limits = &limiter->limits;
    IpAddress subscriber = ip_subscriber(ip);
    struct TrackedSocket *oldest_own = NULL;
    size_t own = 0;
    for (size_t i = limiter->count; i-- > 0;) {
        if (ip_equal(limiter->sockets[i].subscriber, subscriber)) {
            oldest_own = &limiter->sockets[i];
            own++;
        }
    }
    if (own >= limits->per_address && !(limits->exempt && ip_ranges_contain(limits->exempt, ip)))
        return oldest_own;
    return limiter->count == limits->total ? limiter->sockets : NULL;
}

static void make_space(ConnectionLimiter *limiter, IpAddress ip)
{
    if (!find_displaced(limiter, ip))
        return;
    sweep(limiter);
    struct TrackedSocket *displaced = find_displaced(limiter, ip);
    if (!displaced)
        return;
    hang_up(displaced);
    size_t later = (size_t)(limiter->sockets + --limiter->count - displaced);
    memmove(displaced, displaced + 1, later * sizeof *displaced);
}

static void track(ConnectionLimiter *limiter, int socket)
{
    struct sockaddr_storage peer = {0};
    if (getpeername(socket, (struct sockaddr *)&peer, &(socklen_t){sizeof peer}) != 0)
        return;
    IpAddress ip = address_from_socket((const struct sockaddr *)&peer).ip;
    make_space(limiter, ip);
    limiter->sockets[limiter->count++] = (struct TrackedSocket){
        socket, inode_of(socket), ip_subscriber(ip), clock_now() + limiter->limits.lifetime};
    if (!evtimer_pending(limiter->timer, NULL))
        event_add(limiter->timer, &(struct timeval){.tv_sec = 1});
}

static void track_accepted(ConnectionLimiter *limiter)
{
    if (!limiter->accepted)
        return;
    track(limiter, bufferevent_getfd(limiter->accepted));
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

void connection_limiter_open(ConnectionLimiter *limiter, ConnectionLimits limits,
                             struct event_base *base, struct evhttp *http)
{
    *limiter = (ConnectionLimiter){
        .limits = limits,
        .base = base,
        .http = http,
        .timer = event_new(base, -1, EV_PERSIST, on_timer, limiter),
        .sockets = reallocate(NULL, limits.total, sizeof *limiter->sockets),
    };
    ASSERT(limiter->timer);
    evhttp_set_bevcb(http, on_accept, limiter);
}

void connection_limiter_close(ConnectionLimiter *limiter)
{
    if (limiter->accepted)
        bufferevent_decref(limiter->accepted);
    event_free(limiter->timer);
    free(limiter->sockets);
}

static int bind_socket(Address *address)
{
    struct sockaddr_storage local;
    socklen_t size = address_to_socket(*address, &local);
    int acceptor = socket(local.ss_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (acceptor < 0)
        return -1;
    setsockopt(acceptor, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    setsockopt(acceptor, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &(int){MAX_UNSENT_BYTES}, sizeof(int));
    if (local.ss_family == AF_INET6)
        setsockopt(acceptor, IPPROTO_IPV6, IPV6_V6ONLY, &(int){0}, sizeof(int));
    if (bind(acceptor, (const struct sockaddr *)&local, size) != 0 ||
        listen(acceptor, SOMAXCONN) != 0 ||
        getsockname(acceptor, (struct sockaddr *)&local, &size) != 0) {
        int error = errno;
        close(acceptor);
        errno = error;
        return -1;
    }
    address->port = address_from_socket((const struct sockaddr *)&local).port;
    return acceptor;
}

bool connection_limiter_listen(ConnectionLimiter *limiter, Address *address)
{
    int socket = bind_socket(address);
    if (socket < 0)
        return false;
    struct evconnlistener *acceptor = evconnlistener_new(
        limiter->base, NULL, NULL, LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC, 0, socket);
    ASSERT(acceptor);
    evconnlistener_set_error_cb(acceptor, on_accept_failed);
    ASSERT(evhttp_bind_listener(limiter->http, acceptor));
    return true;
}

void connection_limiter_extend(ConnectionLimiter *limiter, struct evhttp_connection *connection,
                               Micros lifetime)
{
    track_accepted(limiter);
    int socket = bufferevent_getfd(evhttp_connection_get_bufferevent(connection));
    for (size_t i = 0; i < limiter->count; i++)
        if (limiter->sockets[i].socket == socket)
            limiter->sockets[i].deadline = clock_now() + lifetime;
}
