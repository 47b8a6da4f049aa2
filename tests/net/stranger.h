/* A client that uses stock ENet with its defaults, as one written from docs/protocol.md would.
 * Tests use it to show that the server needs nothing more. */
#pragma once

#include "tests/net/rig.h"

#include <enet/enet.h>

typedef struct Stranger {
    Rig *rig;
    ENetHost *enet;
    ENetPeer *peer;
    ENetAddress server;
} Stranger;

Stranger stranger_create(Rig *rig, Address server);
Stranger stranger_create_at(Rig *rig, Address server, uint32_t own_ip);
void stranger_destroy(Stranger *stranger);

/* Steps the rig until the stranger has an event, or gives ENET_EVENT_TYPE_NONE after a second. */
ENetEvent stranger_await(Stranger *stranger);

/* Sends a CONNECT with this data. */
void stranger_send_connect(Stranger *stranger, uint32_t data);

uint32_t stranger_fetch_cookie(Stranger *stranger);

/* Returns at its own connect event, before it has acknowledged the server's answer. */
void stranger_start_joining(Stranger *stranger);
void stranger_join(Stranger *stranger);

/* Sends hand-made commands in one datagram of its connection. */
void stranger_send_raw(Stranger *stranger, const void *commands, size_t size);
