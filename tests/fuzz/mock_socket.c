#include "tests/fuzz/mock_socket.h"

#include <errno.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <sys/time.h>

enum { SENT_MAX_BYTES = 4096 };

static struct {
    MockSent *sent;
    void *context;
    int newest, offered_to;
    Address from;
    const uint8_t *bytes; /* NULL once read */
    size_t size;
} mock;

void mock_socket_listen(MockSent *sent, void *context)
{
    mock.sent = sent;
    mock.context = context;
    mock.bytes = NULL;
}

int mock_socket_newest(void)
{
    return mock.newest;
}

void mock_socket_offer(int socket, Address from, const uint8_t *bytes, size_t size)
{
    mock.offered_to = socket;
    mock.from = from;
    mock.bytes = bytes;
    mock.size = size;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved */

/* A real descriptor, for close and fcntl, but one that no call can make reach a network. */
int socket(int domain, int type, int protocol)
{
    (void)domain, (void)type, (void)protocol;
    return mock.newest = eventfd(0, EFD_CLOEXEC);
}

int bind(int socket, __CONST_SOCKADDR_ARG address, socklen_t size)
{
    (void)socket, (void)address, (void)size;
    return 0;
}

ssize_t sendmsg(int socket, const struct msghdr *message, int flags)
{
    (void)flags;
    uint8_t bytes[SENT_MAX_BYTES];
    size_t size = 0;
    for (size_t i = 0; i < message->msg_iovlen; i++) {
        struct iovec part = message->msg_iov[i];
        ASSERT(part.iov_len <= sizeof bytes - size);
        if (part.iov_len > 0)
            memcpy(bytes + size, part.iov_base, part.iov_len);
        size += part.iov_len;
    }
    const struct sockaddr_in *to = message->msg_name;
    mock.sent(mock.context, socket, address_from_socket((const struct sockaddr *)to), bytes, size);
    return (ssize_t)size;
}

ssize_t recvmsg(int socket, struct msghdr *message, int flags)
{
    (void)flags;
    if (!mock.bytes || socket != mock.offered_to) {
        errno = EAGAIN;
        return -1;
    }
    size_t size = MIN(mock.size, message->msg_iov->iov_len);
    memcpy(message->msg_iov->iov_base, mock.bytes, size);
    message->msg_flags = size < mock.size ? MSG_TRUNC : 0;
    *(struct sockaddr_in *)message->msg_name =
        (struct sockaddr_in){.sin_family = AF_INET,
                             .sin_port = htons(mock.from.port),
                             .sin_addr = {htonl(ip_to_v4(mock.from.ip))}};
    mock.bytes = NULL;
    return (ssize_t)size;
}

int sendmmsg(int socket, struct mmsghdr *messages, unsigned count, int flags)
{
    for (unsigned i = 0; i < count; i++)
        messages[i].msg_len = (unsigned)sendmsg(socket, &messages[i].msg_hdr, flags);
    return (int)count;
}

int recvmmsg(int socket, struct mmsghdr *messages, unsigned count, int flags, struct timespec *wait)
{
    (void)wait;
    if (count == 0)
        return 0;
    ssize_t size = recvmsg(socket, &messages->msg_hdr, flags);
    messages->msg_len = (unsigned)size;
    return size < 0 ? -1 : 1;
}

int setsockopt(int socket, int level, int name, const void *value, socklen_t size)
{
    (void)socket, (void)level, (void)name, (void)value, (void)size;
    return 0;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): glibc declares it so */
int getsockname(int socket, __SOCKADDR_ARG address, socklen_t *restrict size)
{
    (void)socket;
    struct sockaddr *any;
    memcpy(&any, &address, sizeof address); /* glibc's type may be a union of pointers */
    memset(any, 0, *size);
    return 0;
}

int gettimeofday(struct timeval *restrict time, void *restrict zone)
{
    (void)zone;
    *time = (struct timeval){0};
    return 0;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
