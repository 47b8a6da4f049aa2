/* The server's core joined to its transports and the real clock. It is everything that a running
 * server does except for waiting, which is the event loop's job. Only the main thread may touch it.
 * Other threads go through main_thread.h. */
#pragma once

#include "common/net/enet/udp_server.h"
#include "common/net/websocket/ws_server.h"
#include "server/app/host/a2s_source.h"
#include "server/app/host/tick_times.h"
#include "server/core/admin.h"

#include <time.h>

typedef enum TransportKind { TRANSPORT_UDP, TRANSPORT_WEBSOCKET, TRANSPORT_KINDS } TransportKind;

enum {
    /* Connections beyond the players', for those who have yet to join or are being turned away. */
    WEBSOCKET_SPARE_PEERS = 512,
    HOST_MAX_DESCRIPTORS = UDP_SERVER_MAX_SOCKETS + 1,
};

/* What a transport's events are given, to tell whose they are. */
typedef struct HostedTransport {
    struct ServerHost *host;
    TransportKind kind;
    ServerTransport calls;
} HostedTransport;

/* It must not move while it is open. */
typedef struct ServerHost {
    const Config *config;
    UdpServer *udp;
    WsServer *websocket; /* NULL when the web is off */
    HostedTransport transports[TRANSPORT_KINDS];
    Server *server;
    bool stopping;
    Micros started;
    time_t start_time; /* the same moment on the calendar */
    TickTimes times;
    Micros next_warnings;
    UdpServerStats warned_of;
    A2sSource a2s;
} ServerHost;

/* On failure, gives the code to exit with. */
ExitCode server_host_open(ServerHost *host, const Config *config, Problem *problem);
void server_host_close(ServerHost *host);

/* Receives, runs the ticks that are due, and sends. `lightly` is as in udp_server_receive_lightly.
 */
void server_host_work(ServerHost *host, bool lightly);

/* Gives the descriptors that become readable when something arrives, and their number. */
size_t server_host_descriptors(const ServerHost *host, int descriptors[HOST_MAX_DESCRIPTORS]);

/* When there is next work even if nothing arrives. NEVER while the server is empty. */
Micros server_host_deadline(const ServerHost *host);

/* Gives the seconds that are left, which an earlier drain may have made fewer. */
int32_t server_host_drain(ServerHost *host, int32_t seconds);

/* False unless a drain is under way. */
bool server_host_cancel_drain(ServerHost *host);

/* It has drained. Under Agones it is never done, because there an exit counts as a crash. */
bool server_host_is_done(const ServerHost *host);

/* Says goodbye to everyone. The deadline is NEVER once they have all answered. */
void server_host_stop(ServerHost *host);
