/* One direction of a simulated link. State packets are delayed, reordered, lost and repeated.
 * Control packets are only ever late, as they would be after a retransmission. */
#pragma once

#include "common/base/rng.h"
#include "common/base/transport.h"

typedef struct Conditions {
    Micros delay, jitter; /* one way; the jitter is plus or minus */
    double loss, duplication;
    int32_t bytes_per_second; /* 0 for no limit */
    Micros queue;             /* what a limited link holds before it drops */
    bool down;
    bool stream; /* state packets are delivered as control packets are */
} Conditions;

typedef struct Parcel {
    enum { PARCEL_DATA, PARCEL_CONNECT, PARCEL_DISCONNECT } type;
    Channel channel;
    uint32_t dial; /* which of the client's connections it belongs to */
    Micros due;
    size_t size;
    uint8_t bytes[PACKET_MAX_BYTES];
} Parcel;

typedef struct Lane {
    Conditions conditions;
    Rng rng;
    Parcel **parcels; /* by due time */
    size_t count, capacity;
    Micros last_control, busy_until;
    uint64_t bytes, datagrams; /* sent into it, with headers */
    size_t largest;
    bool has_short_headers; /* on its state packets */
} Lane;

void lane_destroy(Lane *lane);
void lane_send(Lane *lane, const Parcel *parcel, Micros now);

/* Takes the next parcel that has arrived, if any. */
bool lane_receive(Lane *lane, Parcel *parcel, Micros now);
