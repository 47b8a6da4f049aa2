#include "tests/soak/crowd.h"

#include <stdio.h>

#define HOME "home"

static bool one_in(Crowd *crowd, int32_t count)
{
    return rng_between(&crowd->rng, 1, count) == 1;
}

static void arrive(Crowd *crowd, Visitor *visitor, GuestDesc desc)
{
    *visitor = (Visitor){
        .rover = {{++crowd->arrivals}, 600 * MILLISECOND, 400 * MILLISECOND, .aims = true}};
    desc.frames_per_second = 30;
    desc.context = visitor;
    desc.steer = rover_steer;
    visitor->guest = match_add(crowd->match, desc);
}

static void arrive_at_random(Crowd *crowd, Visitor *visitor)
{
    char own_room[NAME_SIZE];
    snprintf(own_room, sizeof own_room, "party %u", crowd->arrivals / 4);
    const char *rooms[] = {HOME, HOME, NULL, NULL, own_room};
    GuestDesc desc = {.ip = 0x7f000002 + crowd->arrivals};
    desc.client.room = rooms[rng_between(&crowd->rng, 0, COUNT_OF(rooms) - 1)];
    desc.client.name = one_in(crowd, 20) ? "not\ta name" : "Zoë";
    desc.client.spectate = one_in(crowd, 6);
    if (one_in(crowd, 2))
        desc.link = BAD_LINK;
    arrive(crowd, visitor, desc);
}

void crowd_start(Crowd *crowd, Match *match)
{
    *crowd = (Crowd){.match = match, .rng = {1}};
    for (int i = 0; i < CROWD_RESIDENTS; i++)
        arrive(crowd, &crowd->visitors[i],
               (GuestDesc){.client = {.room = HOME, .spectate = i > 0},
                           .link.delay = 20 * MILLISECOND});
}

static void vanish(Crowd *crowd, Visitor *visitor)
{
    match_remove(crowd->match, visitor->guest);
    visitor->guest = NULL;
}

static void stir_visitor(Crowd *crowd, Visitor *visitor, bool open)
{
    Guest *guest = visitor->guest;
    Micros now = crowd->match->now;
    if (client_status(guest->client)->phase == CLIENT_ENDED || one_in(crowd, open ? 60 : 3)) {
        vanish(crowd, visitor);
        return;
    }
    if (!open || one_in(crowd, 30))
        client_leave(guest->client);
    else if (one_in(crowd, 40)) /* for too short a time to notice, to resume, or to come back */
        visitor->mends_at = now + rng_between(&crowd->rng, 1, 20) * SECOND;
    else if (one_in(crowd, 60)) /* its address changes, and the old connection is left hanging */
        guest->dial++;
    else if (one_in(crowd, 10))
        client_say(guest->client, "gg");
    guest->up.conditions.down = guest->down.conditions.down = now < visitor->mends_at;
}

const char *crowd_stir(Crowd *crowd, bool open)
{
    for (int i = 0; i < CROWD_SIZE; i++) {
        Visitor *visitor = &crowd->visitors[i];
        if (!visitor->guest) {
            if (open && one_in(crowd, 3))
                arrive_at_random(crowd, visitor);
            continue;
        }
        /* A client that has never lost its connection has no text. */
        const ClientStatus *status = client_status(visitor->guest->client);
        if (status->reason == REASON_MALFORMED || (i < CROWD_RESIDENTS && status->text[0]))
            return status->text;
        if (i >= CROWD_RESIDENTS)
            stir_visitor(crowd, visitor, open);
    }
    return NULL;
}

void crowd_send_residents_home(Crowd *crowd)
{
    for (int i = 0; i < CROWD_RESIDENTS; i++)
        client_leave(crowd->visitors[i].guest->client);
}

const Room *crowd_home(const Crowd *crowd)
{
    return guest_seat(crowd->visitors[0].guest)->room;
}
