/* Congestion control, which sends fewer and smaller snapshots to a client whose link is full.
 *
 * A link that is merely long or a little lossy is left alone, since sending less would not help it.
 * Nor would it help where the delay swings by itself, as on Wi-Fi. A link that is really full shows
 * it in the end, because its queue either grows without bound or overflows. So the signs are a
 * delay that goes on growing past half a second, the loss of half of what is sent, and a lesser
 * loss that goes away when less is sent. */
#pragma once

#include "common/rules/tick.h"

/* Level 0 is the full rate. A client that has gone quiet gets at most CONGESTION_SILENT. */
enum { CONGESTION_SILENT = 3, CONGESTION_SLOWEST = 5 };

/* What an acknowledgement says. */
typedef struct Delivery {
    Tick tick; /* of the acknowledged snapshot, as is `sequence` */
    uint8_t sequence;
    uint8_t arrived; /* the client's running count */
} Delivery;

/* The fate of the snapshots sent since `start`, all at one level. A gap is a run of lost snapshots.
 * A full link drops them evenly and makes many gaps, while a burst of noise makes only one. */
typedef struct LossSample {
    Tick start;
    int32_t sent, arrived, gaps;
    size_t bytes;
} LossSample;

/* All zeros is the full rate. Delays are from a snapshot's tick to its acknowledgement. */
typedef struct Congestion {
    uint8_t level;
    uint8_t calm_windows, failed_tries;
    bool started, trying; /* trying: the last change was to a faster level */
    /* Without this, any delay that grows past 200 ms counts. That is so for a link that has proved
     * full, and at first for version 1. It is set when the delay rises while little is being sent.
     */
    bool tolerates_delay;
    /* Set for deltas against a baseline. They grow as they get fewer, which spoils the experiment
     * that tells a full link from a lossy one. */
    bool ignores_gaps;
    bool has_double_rate; /* its owner sets this at 60 snapshots a second */
    bool was_growing, was_drained;
    Tick window_start;
    int32_t usual_delay, window_delay, last_window_delay;
    Delivery last_delivery;
    LossSample sample;
    float carried;    /* the most bytes a tick that have lately got through */
    float usual_gaps; /* in a whole sample, that the link has however little is sent */
} Congestion;

void congestion_note_delay(Congestion *congestion, int32_t delay_ticks, Tick now);
void congestion_note_delivery(Congestion *congestion, Delivery delivery, Tick now);
void congestion_note_sent(Congestion *congestion, size_t message_bytes);

/* A level sends one in this many of the room's snapshots, of at most this size. */
uint32_t congestion_every(int level);
size_t congestion_budget_bytes(int level);
