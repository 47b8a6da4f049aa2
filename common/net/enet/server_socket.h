/* The Linux socket options that a busy server wants. Each may be refused, and the server then works
 * without it. This is private to common/net. */
#pragma once

#include "common/base/base.h"

/* ENet's own buffer holds about 500 datagrams, less than a tick's input from 1,000 players. */
void server_socket_grow_buffers(int socket, int bytes);
size_t server_socket_receive_buffer_bytes(int socket);

/* How many datagrams the kernel has dropped on their way to the socket. */
uint64_t server_socket_drops(int socket);

/* Has the kernel drop datagrams of other sizes. An empty or a huge one ends ENet's batch of reads,
 * so each would cost two scans of every peer. */
void server_socket_filter_sizes(int socket, uint32_t min_bytes, uint32_t max_bytes);
