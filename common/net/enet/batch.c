#include "common/net/enet/batch.h"

#include "common/net/enet/source_address.h"

#include <errno.h>
#include <linux/filter.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    READS = 32,
    /* The bound lets the game go on during a flood. */
    MAX_PASSES = 256,
    /* The most that Linux takes in one call. Only as much as a tick needs is ever touched. */
    WRITES = 1024,
    WRITE_BYTES = 256 << 10,
};

typedef struct BatchMessage {
    struct sockaddr_in address;
    struct iovec contents;
} BatchMessage;

struct DatagramBatch {
    int socket;
    Traffic *traffic;
    uint32_t queued;
    size_t queued_bytes;
    struct mmsghdr reads[READS], writes[WRITES];
    BatchMessage read_messages[READS], write_messages[WRITES];
    SourceControl write_sources[WRITES];
    uint8_t read_bytes[READS][UDP_MTU], write_bytes[WRITE_BYTES];
};

/* The same test as fast_path_is_datagram. Its result is a socket's place among those that share the
 * port. */
static bool steer(int socket)
{
    enum { ENET_SOCKET, FAST_PATH_SOCKET };
    /* A jump's last two numbers are the instructions to skip if it holds, and if it does not. */
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_H | BPF_ABS, 0),
        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, ENET_PROTOCOL_HEADER_FLAG_MASK, 7, 0),
        BPF_STMT(BPF_LD | BPF_H | BPF_ABS, FAST_PATH_COMMAND_AT),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, FAST_PATH_COMMAND << 8 | CHANNEL_STATE, 0, 5),
        BPF_STMT(BPF_LD | BPF_H | BPF_ABS, FAST_PATH_SIZE_AT),
        BPF_STMT(BPF_ALU | BPF_ADD | BPF_K, FAST_PATH_HEADER_BYTES),
        BPF_STMT(BPF_LDX | BPF_W | BPF_LEN, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_X, 0, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, FAST_PATH_SOCKET),
        BPF_STMT(BPF_RET | BPF_K, ENET_SOCKET),
    };
    struct sock_fprog program = {.len = COUNT_OF(steps), .filter = steps};
    return setsockopt(socket, SOL_SOCKET, SO_ATTACH_REUSEPORT_CBPF, &program, sizeof program) == 0;
}

static bool share_port(int socket, int on)
{
    return setsockopt(socket, SOL_SOCKET, SO_REUSEPORT, &on, sizeof on) == 0;
}

/* ENet's socket was bound without sharing, so a second server on this port is still refused. */
static int open_beside(int first)
{
    struct sockaddr_in address;
    socklen_t size = sizeof address;
    int second = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (second >= 0 && sendmmsg(second, NULL, 0, 0) == 0 &&
        recvmmsg(second, NULL, 0, 0, NULL) == 0 &&
        getsockname(first, (struct sockaddr *)&address, &size) == 0 && share_port(first, true) &&
        share_port(second, true) && bind(second, (struct sockaddr *)&address, size) == 0 &&
        steer(second))
        return second;
    if (second >= 0)
        close(second);
    share_port(first, false);
    return -1;
}

static struct mmsghdr header_for(BatchMessage *message)
{
    return (struct mmsghdr){.msg_hdr = {.msg_name = &message->address,
                                        .msg_namelen = sizeof message->address,
                                        .msg_iov = &message->contents,
                                        .msg_iovlen = 1}};
}

DatagramBatch *batch_create(int socket, Traffic *traffic)
{
    int second = open_beside(socket);
    if (second < 0)
        return NULL;
    DatagramBatch *batch = allocate(1, sizeof *batch);
    batch->socket = second;
    batch->traffic = traffic;
    for (int i = 0; i < READS; i++) {
        batch->read_messages[i].contents = (struct iovec){batch->read_bytes[i], UDP_MTU};
        batch->reads[i] = header_for(&batch->read_messages[i]);
    }
    return batch;
}

void batch_destroy(DatagramBatch *batch)
{
    if (!batch)
        return;
    close(batch->socket);
    free(batch);
}

int batch_socket(const DatagramBatch *batch)
{
    return batch->socket;
}

void batch_receive(DatagramBatch *batch,
                   void (*expect)(void *context, const uint32_t *peers, size_t count),
                   FastPathReceived *received, void *context)
{
    for (int pass = 0, count = READS; pass < MAX_PASSES && count == READS; pass++) {
        count = recvmmsg(batch->socket, batch->reads, READS, 0, NULL);
        uint32_t peers[READS];
        for (int i = 0; i < count; i++)
            peers[i] = fast_path_peer(batch->read_bytes[i]);
        if (count > 1)
            expect(context, peers, (size_t)count);
        for (int i = 0; i < count; i++) {
            /* A broadcast comes to both sockets. */
            if (!fast_path_is_datagram(batch->read_bytes[i], batch->reads[i].msg_len))
                continue;
            const struct sockaddr_in *from = &batch->read_messages[i].address;
            batch->traffic->datagrams_up++;
            batch->traffic->bytes_up += batch->reads[i].msg_len + IP_UDP_HEADER_BYTES;
            received(context, (ENetAddress){from->sin_addr.s_addr, ntohs(from->sin_port)},
                     batch->read_bytes[i], batch->reads[i].msg_len);
        }
    }
}

void batch_send(DatagramBatch *batch, PeerRoute *route, const uint8_t *packet, size_t size)
{
    if (batch->queued == WRITES ||
        batch->queued_bytes + FAST_PATH_HEADER_BYTES + size > WRITE_BYTES)
        batch_flush(batch);
    uint8_t *datagram = batch->write_bytes + batch->queued_bytes;
    size_t whole = fast_path_write(route, packet, size, datagram);
    BatchMessage *message = &batch->write_messages[batch->queued];
    *message = (BatchMessage){{.sin_family = AF_INET,
                               .sin_port = htons(route->address.port),
                               .sin_addr = {route->address.host}},
                              {datagram, whole}};
    batch->writes[batch->queued] = header_for(message);
    source_address_attach(&batch->writes[batch->queued].msg_hdr,
                          &batch->write_sources[batch->queued], route->source);
    batch->queued++;
    batch->queued_bytes += whole;
}

void batch_flush(DatagramBatch *batch)
{
    for (uint32_t next = 0; next < batch->queued;) {
        int sent = sendmmsg(batch->socket, &batch->writes[next], batch->queued - next, 0);
        if (sent < 0 && errno == EAGAIN)
            break;
        /* One that fails, to an address with no route say, must not hold up the rest. */
        if (sent <= 0)
            next++;
        for (; sent > 0; sent--, next++) {
            batch->traffic->datagrams_down++;
            batch->traffic->bytes_down += batch->writes[next].msg_len + IP_UDP_HEADER_BYTES;
        }
    }
    batch->queued = 0;
    batch->queued_bytes = 0;
}
