#include "common/net/enet/server_socket.h"

#include <linux/filter.h>
#include <linux/sock_diag.h>
#include <sys/socket.h>

enum { UDP_HEADER_BYTES = 8 };

void server_socket_grow_buffers(int socket, int bytes)
{
    /* The plain option is capped by net.core.rmem_max. The forced one is not, but is privileged. */
    if (setsockopt(socket, SOL_SOCKET, SO_RCVBUFFORCE, &bytes, sizeof bytes) < 0)
        setsockopt(socket, SOL_SOCKET, SO_RCVBUF, &bytes, sizeof bytes);
    if (setsockopt(socket, SOL_SOCKET, SO_SNDBUFFORCE, &bytes, sizeof bytes) < 0)
        setsockopt(socket, SOL_SOCKET, SO_SNDBUF, &bytes, sizeof bytes);
}

size_t server_socket_receive_buffer_bytes(int socket)
{
    int bytes = 0;
    socklen_t size = sizeof bytes;
    getsockopt(socket, SOL_SOCKET, SO_RCVBUF, &bytes, &size);
    /* Linux reports twice what it granted, counting its own bookkeeping. */
    return (size_t)bytes / 2;
}

uint64_t server_socket_drops(int socket)
{
    uint32_t facts[SK_MEMINFO_VARS] = {0};
    socklen_t size = sizeof facts;
    getsockopt(socket, SOL_SOCKET, SO_MEMINFO, facts, &size);
    return facts[SK_MEMINFO_DROPS];
}

void server_socket_filter_sizes(int socket, uint32_t min_bytes, uint32_t max_bytes)
{
    /* A jump's last two numbers are the instructions to skip if it holds, and if it does not. */
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_LEN, 0),
        BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, UDP_HEADER_BYTES + min_bytes, 0, 2),
        BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, UDP_HEADER_BYTES + max_bytes, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, UINT32_MAX), /* keep all of it */
        BPF_STMT(BPF_RET | BPF_K, 0),          /* drop it */
    };
    struct sock_fprog filter = {.len = COUNT_OF(steps), .filter = steps};
    setsockopt(socket, SOL_SOCKET, SO_ATTACH_FILTER, &filter, sizeof filter);
}
