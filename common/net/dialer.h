/* A client's connection over ENet, on a socket of its own. It never blocks. */
#pragma once

#include "common/base/transport.h"
#include "common/net/impairment.h"
#include "common/net/locator.h"
#include "common/net/traffic.h"

typedef struct Dialer Dialer;

typedef struct DialerDesc {
    Address server;
    /* With it, a server that stays silent is looked up again: a restarted container often has a new
     * address. It must outlive the dialer. */
    Locator *locator;
    Impairment impairment;
    /* Called only from dialer_receive. They may use the dialer's transport. */
    void *context;
    void (*connected)(void *context, Micros now);
    void (*received)(void *context, Channel channel, const uint8_t *bytes, size_t size, Micros now);
    void (*disconnected)(void *context, Micros now);
} DialerDesc;

/* NULL if the machine gives no socket. Nothing is sent until its transport dials. */
Dialer *dialer_create(const DialerDesc *desc, Problem *problem);
void dialer_destroy(Dialer *dialer);

ClientTransport dialer_transport(Dialer *dialer);

/* Reads what has arrived and runs ENet's timers. */
void dialer_receive(Dialer *dialer, Micros now);

/* Sends what the transport has queued. Costs nothing when that is nothing. */
void dialer_flush(Dialer *dialer, Micros now);

/* For a caller with thousands: starts to bring what the next frame needs into the cache. */
void dialer_prefetch(const Dialer *dialer);

/* Over all its connections. */
Traffic dialer_traffic(const Dialer *dialer);

/* How long ago the datagram that was read last reached this machine. The kernel keeps such times
 * only for a socket that has asked, so the first call on a connection gives 0. */
Micros dialer_arrival_age(const Dialer *dialer);
