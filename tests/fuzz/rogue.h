/* A broken client of a server core: it holds real keys, and seals whatever it is given. It also
 * checks all that the server sends it, which must be well formed however it was provoked. */
#pragma once

#include "server/core/server.h"

typedef struct Rogue {
    Server *server;
    Peer peer;
    Address address;
    bool connected, keyed;
    SecureChannel secure;
    uint8_t token[TOKEN_BYTES]; /* from its last WELCOME */
    uint16_t newest_tick;

    /* What it sent last. */
    Channel channel;
    size_t size;
    uint8_t message[MESSAGE_MAX_BYTES], packet[PACKET_MAX_BYTES];

    /* During a proper key exchange. */
    const KeyPair *ephemeral;
    Transcript transcript;
} Rogue;

/* Each does nothing unless the state of the connection allows it. */
void rogue_connect(Rogue *rogue, Micros now);
void rogue_disconnect(Rogue *rogue, Reason reason, Micros now);
void rogue_exchange_keys(Rogue *rogue, Micros now);
void rogue_send_clear(Rogue *rogue, Channel channel, const uint8_t *bytes, size_t size, Micros now);
void rogue_send(Rogue *rogue, Channel channel, const uint8_t *bytes, size_t size, Micros now);

/* From the server's transport. */
void rogue_received(Rogue *rogue, Channel channel, const uint8_t *packet, size_t size);
void rogue_closed(Rogue *rogue);
