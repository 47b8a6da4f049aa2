/* The arithmetic of the counter `players`, which two parties write. An allocation adds to it for
 * players who are on their way, and the server keeps it at the places taken plus those reserved.
 *
 * Whatever the counter holds beyond what the server left in it is a reservation. It lasts until as
 * many players have joined, or until it expires. Whatever the counter lacks is an update that was
 * lost, and is added again. So a lost call or a stale reading leaves the count too high for a
 * while, and never too low. */
#pragma once

#include "common/base/base.h"

typedef struct AgonesCounter {
    int64_t count, capacity;
} AgonesCounter;

/* One reading of Agones and of the server, taken in the order of these fields. */
typedef struct CounterReading {
    AgonesCounter counter; /* with the changes that the sidecar has yet to apply */
    bool allocated;        /* since the last reading */
    uint32_t places_taken, max_players;
    uint64_t joins; /* since the server started */
    bool refusing;  /* the server wants no more allocations */
} CounterReading;

typedef struct Reservation {
    int64_t places;
    Micros expires;
} Reservation;

/* With more than this, a new one is added to the newest, which then lasts longer. */
enum { MAX_RESERVATIONS = 128 };

/* It starts as zeros, but for `lifetime`. */
typedef struct Reservations {
    Micros lifetime;
    Reservation open[MAX_RESERVATIONS]; /* oldest first */
    size_t open_count;
    Micros last_expiry;   /* of any allocation, even one whose places seem to have been taken */
    Micros unsized_until; /* when an allocation of an unknown size expires */
    int64_t expected_count;
    uint64_t joins;
    bool closed; /* the last update left no room, on purpose */
} Reservations;

/* Gives what the counter should be. Send the count as a difference from the reading's, so that an
 * allocation which comes in between is not overwritten. */
AgonesCounter reservations_update(Reservations *reservations, const CounterReading *reading,
                                  Micros now);

/* The sidecar has accepted what the last update gave. */
void reservations_confirm(Reservations *reservations, AgonesCounter counter);

/* Whether a reserved place is still empty. */
bool reservations_are_open(const Reservations *reservations, Micros now);
