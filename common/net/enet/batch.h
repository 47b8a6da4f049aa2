/* Private to common/net: a server's express datagrams, many to a system call.
 *
 * ENet must do its own reading, one datagram at a time. So a second socket shares the port, and the
 * kernel steers the express datagrams to it. */
#pragma once

#include "common/base/transport.h"
#include "common/net/enet/fast_path.h"

typedef struct Batch Batch;

/* `socket` is ENet's, and is bound. NULL where the system lacks a call that this needs, as some
 * sandboxes do; ENet's socket then gets everything. `traffic` is added to. */
Batch *batch_create(int socket, Traffic *traffic);
void batch_destroy(Batch *batch);

int batch_socket(const Batch *batch);

/* Reads the socket dry, unless it is flooded. */
void batch_receive(Batch *batch, FastPathReceived *received, void *context);

/* Queues a packet. A full queue is sent at once. */
void batch_send(Batch *batch, PeerRoute *route, const uint8_t *packet, size_t size);
void batch_flush(Batch *batch);
