/* Lets a module stand between ENet and the kernel, for one socket. This is private to common/net.
 *
 * The program defines sendmsg and recvmsg itself, and so the dynamic linker gives those to ENet in
 * place of the C library's. Calls for any other socket, or from any other thread, pass straight
 * through. Replacing ENet's own enet_socket_send would be narrower, but has no effect on a library
 * that was linked with -Bsymbolic-functions, as Ubuntu's are. */
#pragma once

#include <sys/socket.h>

/* It must not move between its adding and its removal, which the same thread must do. */
typedef struct SocketHook {
    int socket;
    void *context;
    ssize_t (*send)(void *context, int socket, const struct msghdr *message, int flags);
    ssize_t (*receive)(void *context, int socket, struct msghdr *message, int flags);
    struct SocketHook *next;
} SocketHook;

void socket_hook_add(SocketHook *hook);
void socket_hook_remove(SocketHook *hook);

/* The C library's sendmsg and recvmsg. */
ssize_t socket_hook_real_send(int socket, const struct msghdr *message, int flags);
ssize_t socket_hook_real_receive(int socket, struct msghdr *message, int flags);
