#include "common/net/websocket/ws_stream.h"

#include "common/base/token_bucket.h"

#include <errno.h>
#include <linux/sockios.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wslay/wslay.h>

/* Twice the messages that the server's core allows. This also counts pings, fragments and forged
 * packets, which never reach that limit. */
#define CLIENT_FRAME_RATE ((Rate){SECOND / 400, 2000})

enum {
    /* A server reads little from each client at a turn, so that none can hold up the others. */
    SERVER_READS_PER_TURN = 2,
    CLIENT_READS_PER_TURN = 256,
    USUAL_QUEUE_BYTES = 2048,
    /* Left alone, the kernel would hold megabytes for a reader who has stopped. */
    KERNEL_BUFFER_BYTES = 64 * 1024,
};

struct WsStream {
    WsState state;
    WsRole role;
    int socket;
    wslay_event_context_ptr framing;
    Traffic *traffic;
    TokenBucket frames;

    uint8_t *queue;
    size_t queued, capacity;
    bool blocked; /* the last flush left something */

    /* These are set for one ws_stream_receive. */
    WsReceived *received;
    void *context;
    Micros now;
    int reads_left;
};

static void count(WsStream *stream, bool sent, size_t size)
{
    Traffic *traffic = stream->traffic;
    bool up = sent == (stream->role == WS_CLIENT);
    *(up ? &traffic->bytes_up : &traffic->bytes_down) += size + WS_SEGMENT_HEADER_BYTES;
    ++*(up ? &traffic->datagrams_up : &traffic->datagrams_down);
}

static bool would_block(void)
{
    return errno == EAGAIN || errno == EINTR;
}

static bool is_live(const WsStream *stream)
{
    return stream->state == WS_OPEN || stream->state == WS_CLOSING;
}

static void break_off(WsStream *stream, uint16_t code, const char *why)
{
    wslay_event_queue_close(stream->framing, code, (const uint8_t *)why, strlen(why));
    wslay_event_shutdown_read(stream->framing);
    stream->state = WS_BROKEN;
}

static ssize_t read_bytes(wslay_event_context_ptr framing, uint8_t *bytes, size_t size, int flags,
                          void *context)
{
    (void)flags;
    WsStream *stream = context;
    if (stream->reads_left-- > 0) {
        ssize_t got = recv(stream->socket, bytes, size, MSG_DONTWAIT);
        if (got > 0) {
            count(stream, false, (size_t)got);
            /* A short read has emptied the socket, which saves asking again. */
            if ((size_t)got < size)
                stream->reads_left = 0;
            return got;
        }
        if (got == 0 || !would_block())
            stream->state = WS_CLOSED;
    }
    wslay_event_set_error(framing, WSLAY_ERR_WOULDBLOCK);
    return -1;
}

static ssize_t queue_bytes(wslay_event_context_ptr framing, const uint8_t *bytes, size_t size,
                           int flags, void *context)
{
    (void)framing;
    (void)flags;
    WsStream *stream = context;
    if (stream->queued + size > WS_MAX_BACKLOG_BYTES) {
        stream->state = WS_BACKLOGGED;
        return (ssize_t)size;
    }
    if (stream->queued + size > stream->capacity) {
        stream->capacity = MIN(2 * (stream->queued + size), WS_MAX_BACKLOG_BYTES);
        stream->queue = reallocate(stream->queue, stream->capacity, 1);
    }
    memcpy(stream->queue + stream->queued, bytes, size);
    stream->queued += size;
    return (ssize_t)size;
}

static int make_mask(wslay_event_context_ptr framing, uint8_t *mask, size_t size, void *context)
{
    (void)framing;
    (void)context;
    randombytes_buf(mask, size);
    return 0;
}

static void on_frame(wslay_event_context_ptr framing,
                     const struct wslay_event_on_frame_recv_start_arg *frame, void *context)
{
    (void)framing;
    (void)frame;
    WsStream *stream = context;
    if (stream->role == WS_SERVER && !bucket_take(&stream->frames, CLIENT_FRAME_RATE, stream->now))
        break_off(stream, WSLAY_CODE_POLICY_VIOLATION, "The client sent too many frames.");
}

static void on_message(wslay_event_context_ptr framing,
                       const struct wslay_event_on_msg_recv_arg *message, void *context)
{
    (void)framing;
    WsStream *stream = context;
    if (message->opcode == WSLAY_CONNECTION_CLOSE && is_live(stream))
        stream->state = WS_CLOSED;
    if (stream->state != WS_OPEN || wslay_is_ctrl_frame(message->opcode))
        return;
    if (message->opcode != WSLAY_BINARY_FRAME || message->msg_length < 2 ||
        message->msg[0] >= CHANNEL_COUNT)
        break_off(stream, WSLAY_CODE_UNSUPPORTED_DATA,
                  "A message must be binary: a channel of 0 or 1, and then a packet.");
    else
        stream->received(stream->context, (Channel)message->msg[0], message->msg + 1,
                         message->msg_length - 1);
}

WsStream *ws_stream_create(int socket, WsRole role, Traffic *traffic)
{
    static const struct wslay_event_callbacks callbacks = {
        .recv_callback = read_bytes,
        .send_callback = queue_bytes,
        .genmask_callback = make_mask,
        .on_frame_recv_start_callback = on_frame,
        .on_msg_recv_callback = on_message,
    };
    WsStream *stream = allocate(1, sizeof *stream);
    *stream = (WsStream){.role = role,
                         .socket = socket,
                         .traffic = traffic,
                         .queue = reallocate(NULL, USUAL_QUEUE_BYTES, 1),
                         .capacity = USUAL_QUEUE_BYTES};
    ASSERT(sodium_init() >= 0);
    ASSERT((role == WS_SERVER ? wslay_event_context_server_init : wslay_event_context_client_init)(
               &stream->framing, &callbacks, stream) == 0);
    wslay_event_config_set_max_recv_msg_length(stream->framing, WS_MAX_MESSAGE_BYTES);
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(socket, SOL_SOCKET, SO_SNDBUF, &(int){KERNEL_BUFFER_BYTES}, sizeof(int));
    if (role == WS_SERVER) {
        setsockopt(socket, SOL_SOCKET, SO_RCVBUF, &(int){KERNEL_BUFFER_BYTES}, sizeof(int));
        /* A few kilobytes a second gain nothing from BBR, which some hosts default to and which
         * works on every packet. Reno is the one that Linux allows any user. */
        setsockopt(socket, IPPROTO_TCP, TCP_CONGESTION, "reno", strlen("reno"));
    }

    return stream;
}

void ws_stream_destroy(WsStream *stream)
{
    if (!stream)
        return;
    /* Otherwise the kernel would go on offering what is left to a reader who has stopped. */
    if (stream->role == WS_SERVER && ws_stream_is_behind(stream))
        setsockopt(stream->socket, SOL_SOCKET, SO_LINGER, &(struct linger){.l_onoff = 1},
                   sizeof(struct linger));
    close(stream->socket);
    wslay_event_context_free(stream->framing);
    free(stream->queue);
    free(stream);
}

WsState ws_stream_state(const WsStream *stream)
{
    return stream->state;
}

int ws_stream_socket(const WsStream *stream)
{
    return stream->socket;
}

void ws_stream_receive(WsStream *stream, WsReceived *received, void *context, Micros now)
{
    if (!is_live(stream))
        return;
    stream->received = received;
    stream->context = context;
    stream->now = now;
    stream->reads_left = stream->role == WS_SERVER ? SERVER_READS_PER_TURN : CLIENT_READS_PER_TURN;
    /* wslay answers a bad or oversized frame with a close of its own, and stops reading. */
    bool failed = wslay_event_recv(stream->framing) != 0;
    if (is_live(stream) && (failed || !wslay_event_want_read(stream->framing)))
        stream->state = WS_BROKEN;
    wslay_event_send(stream->framing);
}

void ws_stream_send(WsStream *stream, Channel channel, const uint8_t *bytes, size_t size)
{
    ASSERT(size <= PACKET_MAX_BYTES);
    if (stream->state != WS_OPEN)
        return;
    uint8_t message[WS_MAX_MESSAGE_BYTES];
    message[0] = (uint8_t)channel;
    memcpy(message + 1, bytes, size);
    wslay_event_queue_msg(stream->framing,
                          &(struct wslay_event_msg){WSLAY_BINARY_FRAME, message, size + 1});
    wslay_event_send(stream->framing);
}

void ws_stream_close(WsStream *stream)
{
    if (stream->state != WS_OPEN)
        return;
    stream->state = WS_CLOSING;
    wslay_event_queue_close(stream->framing, WSLAY_CODE_NORMAL_CLOSURE, NULL, 0);
    wslay_event_send(stream->framing);
}

bool ws_stream_flush(WsStream *stream)
{
    if (stream->queued == 0)
        return true;
    ssize_t sent = send(stream->socket, stream->queue, stream->queued, MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent > 0) {
        count(stream, true, (size_t)sent);
        stream->queued -= (size_t)sent;
        memmove(stream->queue, stream->queue + sent, stream->queued);
    } else if (!would_block()) {
        /* The state is left to the next read, which may still find the other side's last words. */
        stream->queued = 0;
    }
    stream->blocked = stream->queued > 0;
    if (!stream->blocked && stream->capacity > USUAL_QUEUE_BYTES) {
        stream->capacity = USUAL_QUEUE_BYTES;
        stream->queue = reallocate(stream->queue, stream->capacity, 1);
    }
    return !stream->blocked;
}

bool ws_stream_is_behind(const WsStream *stream)
{
    int unsent = 0;
    return stream->blocked || (ioctl(stream->socket, SIOCOUTQNSD, &unsent) == 0 && unsent > 0);
}
