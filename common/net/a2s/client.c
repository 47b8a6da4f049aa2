#include "common/net/a2s/client.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#define ANSWER_WAIT (2 * SECOND)
/* A server that only ever sends challenges is not followed round and round. */
#define CHALLENGE_GAP (200 * MILLISECOND)
#define FORGET_AFTER (60 * SECOND)

enum { MAX_READS = 4 * A2S_MAX_SERVERS };

typedef struct QueriedServer {
    ListedServer server;
    Micros challenged; /* when its challenge was sent back */
    bool awaited, listed;
} QueriedServer;

struct A2sClient {
    int socket;
    Micros listen_until;
    size_t count;
    QueriedServer servers[A2S_MAX_SERVERS];
};

A2sClient *a2s_client_create(IpAddress bind_ip)
{
    struct sockaddr_storage local;
    socklen_t size = address_to_socket((Address){bind_ip, 0}, &local);
    int fd = socket(local.ss_family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (fd < 0)
        return NULL;
    if (bind(fd, (struct sockaddr *)&local, size) < 0) {
        close(fd);
        return NULL;
    }
    setsockopt(fd, SOL_SOCKET, SO_BROADCAST, &(int){1}, sizeof(int));
    A2sClient *a2s = allocate(1, sizeof *a2s);
    a2s->socket = fd;
    return a2s;
}

void a2s_client_destroy(A2sClient *a2s)
{
    if (a2s)
        close(a2s->socket);
    free(a2s);
}

static void send_request(const A2sClient *a2s, Address address, uint32_t challenge)
{
    uint8_t bytes[QUERY_MAX_BYTES];
    size_t size = query_write(&(Query){.kind = QUERY_ASK_INFO, .challenge = challenge}, bytes);
    struct sockaddr_storage to;
    struct msghdr message = {.msg_name = &to,
                             .msg_namelen = address_to_socket(address, &to),
                             .msg_iov = &(struct iovec){bytes, size},
                             .msg_iovlen = 1};
    sendmsg(a2s->socket, &message, 0);
}

void a2s_client_ask(A2sClient *a2s, Address address, Micros now)
{
    a2s->listen_until = now + ANSWER_WAIT;
    send_request(a2s, address, QUERY_NO_CHALLENGE);
}

/* NULL when the list is full of servers that answered lately. */
static QueriedServer *find_or_add_server(A2sClient *a2s, Address address, Micros now)
{
    QueriedServer *spare = NULL;
    for (QueriedServer *queried = a2s->servers; queried < a2s->servers + a2s->count; queried++) {
        if (address_equal(queried->server.address, address))
            return queried;
        if (now - queried->challenged > FORGET_AFTER)
            spare = queried;
    }
    if (a2s->count < A2S_MAX_SERVERS)
        spare = &a2s->servers[a2s->count++];
    if (spare)
        *spare = (QueriedServer){.server.address = address, .challenged = now - CHALLENGE_GAP};
    return spare;
}

static void take_answer(A2sClient *a2s, Address from, const Query *answer, Micros now)
{
    QueriedServer *queried = find_or_add_server(a2s, from, now);
    if (!queried)
        return;
    if (answer->kind == QUERY_CHALLENGE && now - queried->challenged >= CHALLENGE_GAP) {
        queried->challenged = now;
        queried->awaited = true;
        send_request(a2s, from, answer->challenge);
    } else if (answer->kind == QUERY_INFO && queried->awaited) {
        /* A near server can answer within the call that challenged it. */
        Micros ping = MAX(now - queried->challenged, 1);
        queried->server = (ListedServer){from, answer->info, ping, now};
        queried->awaited = false;
        queried->listed = true;
    }
}

void a2s_client_receive(A2sClient *a2s, Micros now)
{
    for (int i = 0; i < MAX_READS; i++) {
        uint8_t bytes[QUERY_MAX_BYTES];
        struct sockaddr_storage from;
        struct msghdr message = {.msg_name = &from,
                                 .msg_namelen = sizeof from,
                                 .msg_iov = &(struct iovec){bytes, sizeof bytes},
                                 .msg_iovlen = 1};
        ssize_t size = recvmsg(a2s->socket, &message, 0);
        if (size < 0 && errno == EAGAIN)
            return;
        if (size < 0 || (message.msg_flags & MSG_TRUNC))
            continue;
        Query answer = query_read(bytes, (size_t)size);
        if (now < a2s->listen_until && answer.kind != QUERY_UNKNOWN)
            take_answer(a2s, address_from_socket((struct sockaddr *)&from), &answer, now);
    }
}

const ListedServer *a2s_client_server(const A2sClient *a2s, size_t nth)
{
    for (size_t i = 0; i < a2s->count; i++)
        if (a2s->servers[i].listed && nth-- == 0)
            return &a2s->servers[i].server;
    return NULL;
}
