/* One WebSocket that carries the game's packets, for either side. Each packet is one binary
 * message: a byte for its channel, and then the packet. wslay does the framing. Nothing here blocks
 * or raises SIGPIPE, and what the other side can make it hold is bounded. */
#pragma once

#include "common/base/transport.h"

typedef struct WsStream WsStream;

enum {
    WS_MAX_MESSAGE_BYTES = 1 + PACKET_MAX_BYTES,
    /* The most that may wait here for a reader who has stopped. */
    WS_MAX_BACKLOG_BYTES = 512 * 1024,
    /* What each write or read is counted as adding: IPv4's header, and TCP's with timestamps. */
    WS_SEGMENT_HEADER_BYTES = 52,
};

typedef enum WsRole { WS_SERVER, WS_CLIENT } WsRole;

typedef enum WsState {
    WS_OPEN,
    WS_CLOSING,    /* this side has sent a close, and waits for the other to hang up */
    WS_CLOSED,     /* the other side has gone */
    WS_BROKEN,     /* the other side broke the protocol or a limit, and has been told which */
    WS_BACKLOGGED, /* more than WS_MAX_BACKLOG_BYTES was waiting */
} WsState;

/* Takes over a TCP socket whose upgrade is complete. `traffic` is added to, and must outlive the
 * stream. Its datagrams count reads and writes. */
WsStream *ws_stream_create(int socket, WsRole role, Traffic *traffic);

/* Closes the socket. Accepts NULL. It must not be called from inside ws_stream_receive. */
void ws_stream_destroy(WsStream *stream);

WsState ws_stream_state(const WsStream *stream);
int ws_stream_socket(const WsStream *stream);

typedef void WsReceived(void *context, Channel channel, const uint8_t *bytes, size_t size);

/* Reads what has arrived, up to a bound, and reports each packet while the stream is open. The
 * function may send and close. */
void ws_stream_receive(WsStream *stream, WsReceived *received, void *context, Micros now);

/* These two only queue, and do nothing unless the stream is open. */
void ws_stream_send(WsStream *stream, Channel channel, const uint8_t *bytes, size_t size);
void ws_stream_close(WsStream *stream);

/* Writes what is queued, in one system call. Gives false if some of it has to wait. */
bool ws_stream_flush(WsStream *stream);

/* Whether earlier packets are still waiting for the network, here or in the kernel. */
bool ws_stream_is_behind(const WsStream *stream);
