/* A tally holds the counters and histograms measured over some span of a run. Tallies can be
 * added, so each thread keeps its own without locks, and the totals for a second, a stage and
 * the whole run are all sums of the same pieces. */
#pragma once

#include "common/base/histogram.h"
#include "protocol/message.h"

/* Reports store each under its name in stored.c. */
typedef enum SumKind {
    SUM_SPAN_US,
    SUM_SILENT_US, /* of that, while some server sent none of its bots anything */
    SUM_CPU_US,    /* the generator's */
    SUM_BOT_US,    /* spent in the game, by all bots together */
    SUM_FIRST_JOINS,
    SUM_JOINS,
    SUM_LOST_CONNECTIONS,
    SUM_RESUMED,
    SUM_RESTART_SIGNS, /* a place that a server had forgotten, a new key, or an uptime that fell */
    SUM_SHOTS_FIRED,
    SUM_SHOTS_HIT,
    SUM_SNAPSHOTS,
    SUM_SNAPSHOTS_LOST,
    SUM_DECODE_ERRORS,
    SUM_BYTES_UP,
    SUM_BYTES_DOWN,
    SUM_DATAGRAMS_UP,
    SUM_DATAGRAMS_DOWN,

    /* These come from a server's /status. */
    SUM_POLLS, /* that were answered */
    SUM_FAILED_POLLS,
    SUM_TICK_US, /* one mean for each poll */
    SUM_SERVER_SPAN_US,
    SUM_SERVER_CPU_US,
    SUM_SERVER_PLAYER_US, /* spent on it, by all its players together */
    SUM_LATE_TICKS,
    SUM_SKIPPED_TICKS,
    SUM_KERNEL_DROPS,
    SUM_SERVER_SHOTS_FIRED,
    SUM_SERVER_SHOTS_HIT,
    SUM_KINDS,
} SumKind;

typedef enum PeakKind {
    PEAK_SILENCE_US, /* the longest that such a silence had then lasted */

    /* These come from a server's /status. */
    PEAK_TICK_US,
    PEAK_PLAYERS,
    PEAK_RESIDENT_BYTES,
    PEAK_KINDS,
} PeakKind;

typedef enum TimeKind {
    TIME_JOIN,    /* from the first datagram until the bot could play */
    TIME_LATENCY, /* from when a command was due until a snapshot showed it run */
    TIME_RTT,
    TIME_GAP, /* between two snapshots */
    TIME_LAG, /* from when a slice of bots was due until it had been served */
    TIME_KINDS,
} TimeKind;

/* The bots that were refused, or those that were dropped, counted by reason. */
typedef struct Failures {
    uint64_t count;
    uint64_t by_reason[REASON_COUNT + 1]; /* the last is for reasons of later releases */
    Problem first;                        /* as "SERVER: cause" */
} Failures;

typedef struct Counters {
    uint64_t sums[SUM_KINDS], peaks[PEAK_KINDS];
    Failures refused; /* did not get in */
    Failures dropped; /* got in, and lost their place; once for each visit */
} Counters;

/* All zeros is an empty one. It is too large for the stack. */
typedef struct Tally {
    Counters counts;
    Histogram times[TIME_KINDS];
} Tally;

/* Counts are reported from the whole, so that they can be checked against a server's or a relay's.
 * Rates and times come from the measured part, so that a burst of joins does not colour them. */
typedef struct Period {
    Tally whole, measured;
} Period;

void failures_add(Failures *failures, Reason reason, const char *server, const char *cause);
void counters_merge(Counters *counts, const Counters *from);
void tally_merge(Tally *tally, const Tally *from);
void tally_clear(Tally *tally);
