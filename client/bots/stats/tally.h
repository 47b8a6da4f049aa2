/* What was measured over some stretch of a run. Tallies add up, so each thread keeps its own, and
 * a second, a stage and the whole run are all sums of the same small pieces. */
#pragma once

#include "common/base/histogram.h"
#include "protocol/message.h"

typedef enum Sum {
    SUM_SPAN_US,
    SUM_CPU_US, /* the generator's */
    SUM_BOT_US, /* spent in the game, by all bots together */
    SUM_FIRST_JOINS,
    SUM_JOINS,
    SUM_LOST_CONNECTIONS,
    SUM_RESUMED,
    SUM_SHOTS_FIRED,
    SUM_SHOTS_HIT,
    SUM_SNAPSHOTS,
    SUM_SNAPSHOTS_LOST,
    SUM_DECODE_ERRORS,
    SUM_BYTES_UP,
    SUM_BYTES_DOWN,
    SUM_DATAGRAMS_UP,
    SUM_DATAGRAMS_DOWN,

    /* What the server says of itself. */
    SUM_POLLS, /* that were answered */
    SUM_FAILED_POLLS,
    SUM_TICK_US, /* one mean for each poll */
    SUM_SERVER_SPAN_US,
    SUM_SERVER_CPU_US,
    SUM_LATE_TICKS,
    SUM_SKIPPED_TICKS,
    SUM_KERNEL_DROPS,
    SUM_SERVER_SHOTS_FIRED,
    SUM_SERVER_SHOTS_HIT,
    SUM_KINDS,
} Sum;

/* The server's too. */
typedef enum Peak { PEAK_TICK_US, PEAK_PLAYERS, PEAK_RESIDENT_BYTES, PEAK_KINDS } Peak;

typedef enum Time {
    TIME_JOIN,    /* from the first datagram until the bot could play */
    TIME_LATENCY, /* from when a command was due until a snapshot showed it run */
    TIME_RTT,
    TIME_GAP, /* between two snapshots */
    TIME_LAG, /* from when a slice of bots was due until it had been served */
    TIME_KINDS,
} Time;

/* Some bots that met the same kind of trouble. */
typedef struct Casualties {
    uint64_t count;
    uint64_t by_reason[REASON_COUNT + 1]; /* the last is for reasons of later releases */
    uint32_t first_target;
    char first_cause[SENTENCE_SIZE];
} Casualties;

typedef struct Counts {
    uint64_t sums[SUM_KINDS], peaks[PEAK_KINDS];
    Casualties refused; /* did not get in */
    Casualties dropped; /* got in, and lost their place; once for each visit */
} Counts;

/* All zeros is an empty one. It is too large for the stack. */
typedef struct Tally {
    Counts counts;
    Histogram times[TIME_KINDS];
    char server_name[NAME_SIZE];
} Tally;

void casualties_add(Casualties *casualties, Reason reason, uint32_t target, const char *cause);
void counts_merge(Counts *counts, const Counts *from);
void tally_merge(Tally *tally, const Tally *from);
void tally_clear(Tally *tally);
