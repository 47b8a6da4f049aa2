#include "tests/support/lane.h"

#include <stdlib.h>
#include <string.h>

enum { HEADER_BYTES = IP_UDP_HEADER_BYTES + 10 };

void lane_destroy(Lane *lane)
{
    for (size_t i = 0; i < lane->count; i++)
        free(lane->parcels[i]);
    free(lane->parcels);
}

static size_t used_bytes(const Parcel *parcel)
{
    return offsetof(Parcel, bytes) + parcel->size;
}

static void enqueue(Lane *lane, const Parcel *parcel, Micros due)
{
    if (lane->count == lane->capacity) {
        lane->capacity = 2 * lane->capacity + 8;
        lane->parcels = reallocate(lane->parcels, lane->capacity, sizeof(Parcel *));
    }
    size_t at = lane->count++;
    for (; at > 0 && lane->parcels[at - 1]->due > due; at--)
        lane->parcels[at] = lane->parcels[at - 1];
    lane->parcels[at] = memcpy(reallocate(NULL, 1, sizeof *parcel), parcel, used_bytes(parcel));
    lane->parcels[at]->due = due;
}

static Micros crossing(Lane *lane)
{
    int32_t jitter = (int32_t)lane->conditions.jitter;
    Micros time = lane->conditions.delay + rng_between(&lane->rng, -jitter, jitter);
    return MAX(time, 0);
}

static bool happens(Lane *lane, double chance)
{
    return rng_fraction(&lane->rng) < chance;
}

void lane_send(Lane *lane, const Parcel *parcel, Micros now)
{
    const Conditions *link = &lane->conditions;
    size_t size = parcel->size + (lane->has_short_headers && parcel->channel == CHANNEL_STATE
                                      ? IP_UDP_HEADER_BYTES + 1
                                      : HEADER_BYTES);
    lane->bytes += size;
    lane->datagrams++;
    lane->largest = MAX(lane->largest, size);

    bool reliable = parcel->channel == CHANNEL_CONTROL || link->stream;
    if (link->bytes_per_second) {
        if (!reliable && lane->busy_until - now > link->queue)
            return;
        now = lane->busy_until =
            MAX(lane->busy_until, now) + (Micros)size * SECOND / link->bytes_per_second;
    }
    if (reliable) {
        Micros due = now + crossing(lane);
        while (happens(lane, link->loss))
            due += 2 * link->delay + 4 * link->jitter + 20 * MILLISECOND;
        lane->last_control = MAX(lane->last_control, due);
        enqueue(lane, parcel, lane->last_control);
    } else if (!link->down && !happens(lane, link->loss)) {
        enqueue(lane, parcel, now + crossing(lane));
        if (happens(lane, link->duplication))
            enqueue(lane, parcel, now + crossing(lane));
    }
}

bool lane_receive(Lane *lane, Parcel *parcel, Micros now)
{
    if (lane->count == 0 || lane->parcels[0]->due > now || lane->conditions.down)
        return false;
    memcpy(parcel, lane->parcels[0], used_bytes(lane->parcels[0]));
    free(lane->parcels[0]);
    memmove(lane->parcels, lane->parcels + 1, --lane->count * sizeof(Parcel *));
    return true;
}
