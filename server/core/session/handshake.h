/* The server's side of the handshake. It reads a client's hello, agrees on a version of the
 * protocol, and exchanges keys. A key exchange is the dearest thing that a stranger can ask for, so
 * bans and rate limits are checked before it. */
#pragma once

#include "common/base/address_buckets.h"
#include "server/core/access/access_control.h"
#include "server/core/connection/connection.h"
#include "server/core/load/overload.h"
#include "server/core/session/refusal.h"

typedef struct Handshake {
    KeyPair identity;
    const AccessControl *access;
    const Overload *overload;
    TokenBucket exchanges;
    AddressBuckets exchanges_by_address;
} Handshake;

void handshake_init(Handshake *handshake, const KeyPair *identity, const AccessControl *access,
                    const Overload *overload);

/* Answers a connection's first message. If that succeeds, the connection is encrypted. */
bool handshake_answer(Handshake *handshake, Connection *connection, const uint8_t *bytes,
                      size_t size, Refusal *refusal, Micros now);
