#include "common/net/enet/socket_hook.h"

#include "common/base/base.h"

#include <dlfcn.h>
#include <string.h>

/* `used` keeps it through link-time optimisation, which does not see ENet's calls. `weak` lets a
 * test put a mock in its place. */
#define REPLACES_LIBC __attribute__((used, weak, visibility("default")))

/* Where a 32-bit system has a 64-bit time_t, glibc's header renames both functions. */
#if defined(__USE_TIME_BITS64) && __TIMESIZE == 32
#define LIBC_NAME(name) "__" name "64"
#else
#define LIBC_NAME(name) name
#endif

static _Thread_local SocketHook *hooks;

void socket_hook_add(SocketHook *hook)
{
    hook->next = hooks;
    hooks = hook;
}

void socket_hook_remove(SocketHook *hook)
{
    SocketHook **link = &hooks;
    for (; *link != hook; link = &(*link)->next)
        ASSERT(*link);
    *link = hook->next;
}

static const SocketHook *hook_of(int socket)
{
    const SocketHook *hook = hooks;
    while (hook && hook->socket != socket)
        hook = hook->next;
    return hook;
}

/* ISO C has no cast from dlsym's result to a function, so the pointer is copied. */
static void find_real(const char *name, void *function)
{
    void *found = dlsym(RTLD_NEXT, name);
    ASSERT(found);
    memcpy(function, &found, sizeof found);
}

ssize_t socket_hook_real_send(int socket, const struct msghdr *message, int flags)
{
    static _Thread_local ssize_t (*real)(int, const struct msghdr *, int);
    if (!real)
        find_real(LIBC_NAME("sendmsg"), (void *)&real);
    return real(socket, message, flags);
}

ssize_t socket_hook_real_receive(int socket, struct msghdr *message, int flags)
{
    static _Thread_local ssize_t (*real)(int, struct msghdr *, int);
    if (!real)
        find_real(LIBC_NAME("recvmsg"), (void *)&real);
    return real(socket, message, flags);
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved */

REPLACES_LIBC ssize_t sendmsg(int socket, const struct msghdr *message, int flags)
{
    const SocketHook *hook = hook_of(socket);
    return hook ? hook->send(hook->context, socket, message, flags)
                : socket_hook_real_send(socket, message, flags);
}

REPLACES_LIBC ssize_t recvmsg(int socket, struct msghdr *message, int flags)
{
    const SocketHook *hook = hook_of(socket);
    return hook ? hook->receive(hook->context, socket, message, flags)
                : socket_hook_real_receive(socket, message, flags);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
