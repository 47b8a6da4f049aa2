/* Reads and writes a server's fast-path datagrams, many to a system call. This is private to
 * common/net.
 *
 * ENet must do its own reading, one datagram at a time. So a second socket shares the port, and a
 * filter in the kernel steers the fast-path datagrams to it. */
#pragma once

#include "common/base/transport.h"
#include "common/net/enet/fast_path.h"

typedef struct DatagramBatch DatagramBatch;

/* `socket` is ENet's, and is bound. NULL where the system lacks a call that this needs, as some
 * sandboxes do; ENet's socket then gets everything. `traffic` is added to. */
DatagramBatch *batch_create(int socket, Traffic *traffic);
void batch_destroy(DatagramBatch *batch);

int batch_socket(const DatagramBatch *batch);

/* Reads the socket dry, unless it is flooded. `expect` is first told whose each lot claims to be.
 */
void batch_receive(DatagramBatch *batch,
                   void (*expect)(void *context, const uint32_t *peers, size_t count),
                   FastPathReceived *received, void *context);

/* Queues a packet. A full queue is sent at once. */
void batch_send(DatagramBatch *batch, PeerRoute *route, const uint8_t *packet, size_t size);
void batch_flush(DatagramBatch *batch);
