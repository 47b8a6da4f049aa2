#include "server/app/agones/reservations.h"

static void reserve(Reservations *reservations, int64_t places, Micros expires)
{
    if (reservations->open_count < MAX_RESERVATIONS)
        reservations->open[reservations->open_count++].places = 0;
    Reservation *newest = &reservations->open[reservations->open_count - 1];
    *newest = (Reservation){newest->places + places, expires};
}

/* A join does not say which allocation it came by. Giving it to the oldest keeps the places that
 * expire last, which errs towards a count that is too high. Gives the places that remain. */
static int64_t settle(Reservations *reservations, int64_t arrivals, Micros now)
{
    size_t kept = 0;
    int64_t remaining = 0;
    for (size_t i = 0; i < reservations->open_count; i++) {
        Reservation reservation = reservations->open[i];
        int64_t filled = MIN(arrivals, reservation.places);
        arrivals -= filled;
        reservation.places -= filled;
        if (reservation.places > 0 && now < reservation.expires) {
            reservations->open[kept++] = reservation;
            remaining += reservation.places;
        }
    }
    reservations->open_count = kept;
    return remaining;
}

AgonesCounter reservations_update(Reservations *reservations, const CounterReading *reading,
                                  Micros now)
{
    Micros expires = now + reservations->lifetime;
    int64_t added = reading->counter.count - reservations->expected_count;
    if (added > 0)
        reserve(reservations, added, expires);
    /* `added` can be a stale reading, which must not put off the drain of an outdated server. */
    if (reading->allocated)
        reservations->last_expiry = expires;
    /* Agones cuts a count down to the capacity. So an allocation that lands just before a lower
     * capacity does leaves no trace of its size, and may have been for all the room there was. */
    if (reading->allocated && (reservations->closed || reading->refusing))
        reservations->unsized_until = expires;

    int64_t arrivals = (int64_t)(reading->joins - reservations->joins);
    int64_t count = reading->places_taken + settle(reservations, arrivals, now);
    reservations->joins = reading->joins;
    reservations->closed = reading->refusing || now < reservations->unsized_until;
    /* A call that gets no answer may still have been applied. */
    reservations->expected_count = MIN(count, reading->counter.count);
    return (AgonesCounter){count, reservations->closed ? count : MAX(count, reading->max_players)};
}

void reservations_confirm(Reservations *reservations, AgonesCounter counter)
{
    reservations->expected_count = counter.count;
}

bool reservations_are_open(const Reservations *reservations, Micros now)
{
    return reservations->open_count > 0 || now < reservations->unsized_until;
}
