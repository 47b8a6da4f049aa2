/* What a run of bots measured. Counts cover the whole run. Rates and times cover its steady part,
 * from when the last bot has joined, so that the burst of joins does not colour them. */
#pragma once

#include "client/core/event.h"
#include "common/base/histogram.h"

/* The running counts of some bots, added up. */
typedef struct Totals {
    uint64_t shots_fired, shots_hit;
    uint64_t snapshots, snapshots_lost, decode_errors;
    uint64_t bytes_up, bytes_down;
} Totals;

/* Some bots that met the same kind of trouble. */
typedef struct Casualties {
    uint32_t count;
    char first_cause[SENTENCE_SIZE];
} Casualties;

typedef struct Tally {
    uint32_t requested, joined;
    Casualties refused; /* never got in */
    Casualties dropped; /* got in, and lost their place; each bot counts once */
    uint32_t lost_connections, resumed;

    Micros steady_from, steady_until;
    Totals before_steady, at_end;
    Histogram latency; /* from when a command was due until a snapshot showed it run */
} Tally;

void casualties_add(Casualties *casualties, const char *cause);

void tally_begin_steady(Tally *tally, Totals totals, Micros now);
void tally_end(Tally *tally, Totals totals, Micros now);

double tally_steady_seconds(const Tally *tally);

/* How fast a total grew in the steady part, for each bot that joined. */
double tally_per_bot_second(const Tally *tally, uint64_t before, uint64_t after);

/* Whether every bot got in and kept its place, and could read all that it was sent. */
bool tally_verdict(const Tally *tally, Problem *problem);
