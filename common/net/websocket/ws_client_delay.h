/* Simulates one direction of a bad network as a TCP stream feels it. Packets keep their order and
 * none goes missing. A lost one comes when it has been sent again, and holds up all behind it. */
#pragma once

#include "common/base/transport.h"
#include "common/net/conditions.h"

/* A first loss costs a round trip and this, which is about how long later segments take to reveal
 * the gap. Each further loss of the same packet costs twice what the one before did. */
#define STREAM_DELAY_LOSS_NOTICED (50 * MILLISECOND)

enum { STREAM_DELAY_MAX_PACKETS = 4096 };

typedef struct StreamDelay StreamDelay;

typedef struct DelayedPacket {
    Channel channel;
    size_t size;
    uint8_t bytes[PACKET_MAX_BYTES];
} DelayedPacket;

StreamDelay *stream_delay_create(NetworkConditions conditions, uint64_t seed);

/* Accepts NULL. */
void stream_delay_destroy(StreamDelay *delay);

/* How long one more packet would take, with nothing ahead of it. */
Micros stream_delay_draw(StreamDelay *delay);

/* Copies the packet. False if it holds too many already. */
bool stream_delay_add(StreamDelay *delay, Channel channel, const uint8_t *bytes, size_t size,
                      Micros now);

/* Takes the oldest packet if it is due. At NEVER, every packet is. */
bool stream_delay_take(StreamDelay *delay, DelayedPacket *packet, Micros now);

bool stream_delay_is_empty(const StreamDelay *delay);
void stream_delay_clear(StreamDelay *delay);
