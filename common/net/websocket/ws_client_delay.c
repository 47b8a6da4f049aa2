#include "common/net/websocket/ws_client_delay.h"

#include "common/base/rng.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_FRAME (20 * MILLISECOND)

/* So many losses of one packet outlast any client's patience. */
enum { MAX_RESENDS = 10 };

typedef struct HeldPacket {
    struct HeldPacket *next;
    Micros due;
    Channel channel;
    size_t size;
    uint8_t bytes[];
} HeldPacket;

struct StreamDelay {
    NetworkConditions conditions;
    Rng rng;
    HeldPacket *oldest, *newest;
    size_t count;
    Micros asked_at, frame;
};

StreamDelay *stream_delay_create(NetworkConditions conditions, uint64_t seed)
{
    StreamDelay *delay = allocate(1, sizeof *delay);
    *delay = (StreamDelay){.conditions = conditions, .rng = {seed}};
    return delay;
}

void stream_delay_destroy(StreamDelay *delay)
{
    if (delay)
        stream_delay_clear(delay);
    free(delay);
}

static bool is_lost(StreamDelay *delay)
{
    return rng_between(&delay->rng, 0, 100 * LOSS_PER_PERCENT - 1) <
           delay->conditions.loss_hundredths;
}

Micros stream_delay_draw(StreamDelay *delay)
{
    Micros round_trip = delay->conditions.lag_ms * MILLISECOND;
    int32_t jitter = delay->conditions.jitter_ms * (int32_t)MILLISECOND;
    Micros span = round_trip / 2 + rng_between(&delay->rng, -jitter, jitter);
    for (int resends = 0; resends < MAX_RESENDS && is_lost(delay); resends++)
        span += (round_trip + STREAM_DELAY_LOSS_NOTICED) << resends;
    return MAX(span, 0);
}

bool stream_delay_add(StreamDelay *delay, Channel channel, const uint8_t *bytes, size_t size,
                      Micros now)
{
    ASSERT(size <= PACKET_MAX_BYTES);
    if (delay->count == STREAM_DELAY_MAX_PACKETS)
        return false;
    HeldPacket *held = allocate(1, sizeof *held + size);
    held->due = now + stream_delay_draw(delay);
    held->channel = channel;
    held->size = size;
    memcpy(held->bytes, bytes, size);
    *(delay->count++ ? &delay->newest->next : &delay->oldest) = held;
    delay->newest = held;
    return true;
}

static void drop_oldest(StreamDelay *delay)
{
    HeldPacket *held = delay->oldest;
    delay->oldest = held->next;
    delay->count--;
    free(held);
}

bool stream_delay_take(StreamDelay *delay, DelayedPacket *packet, Micros now)
{
    /* It is asked once a frame, so it gives a packet at the frame nearest to its time, early or
     * late. */
    if (now != NEVER && now > delay->asked_at) {
        delay->frame = MIN(now - delay->asked_at, LONGEST_FRAME);
        delay->asked_at = now;
    }
    const HeldPacket *held = delay->oldest;
    if (!held || held->due - delay->frame / 2 > now)
        return false;
    packet->channel = held->channel;
    packet->size = held->size;
    memcpy(packet->bytes, held->bytes, held->size);
    drop_oldest(delay);
    return true;
}

bool stream_delay_is_empty(const StreamDelay *delay)
{
    return !delay->oldest;
}

void stream_delay_clear(StreamDelay *delay)
{
    while (delay->oldest)
        drop_oldest(delay);
}
