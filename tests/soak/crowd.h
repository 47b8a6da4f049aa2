/* The clients of a soak. Visitors come, play, chat, lose their connections and go in every way that
 * there is. Two residents stay throughout, so that one room and two connections grow old. */
#pragma once

#include "tests/support/match.h"
#include "tests/support/rover.h"

enum { CROWD_RESIDENTS = 2, CROWD_SIZE = CROWD_RESIDENTS + 10 };

typedef struct Visitor {
    Rover rover;
    Guest *guest;    /* NULL while the place is free */
    Micros mends_at; /* when its link comes back */
} Visitor;

typedef struct Crowd {
    Match *match;
    Rng rng;
    Visitor visitors[CROWD_SIZE]; /* the residents first */
    uint32_t arrivals;
} Crowd;

/* The crowd must not move after this. */
void crowd_start(Crowd *crowd, Match *match);

/* Call once a second. When it is not `open`, nobody comes and every visitor goes. Gives NULL, or
 * what went wrong for a client. */
const char *crowd_stir(Crowd *crowd, bool open);

void crowd_send_residents_home(Crowd *crowd);

/* The residents' room. */
const Room *crowd_home(const Crowd *crowd);
