/* Records the last ten seconds of network and frame measurements, in slots of a tenth of a
 * second. It records even while the diagnostics are hidden, so a player can press F3 after the
 * trouble and still see it. */
#pragma once

#include "client/game/view/frame_view.h"

enum { HISTORY_SLOTS = 100, SLOTS_PER_SECOND = 10 };

typedef enum NetMeasure {
    /* Each slot keeps the worst of these, in milliseconds. */
    MEASURE_ROUND_TRIP,
    MEASURE_GAP,   /* between two snapshots */
    MEASURE_STALL, /* the part of a gap that loss does not explain */
    MEASURE_DRAW_DELAY,
    MEASURE_TICK,
    MEASURE_FRAME, /* from one to the next */
    MEASURE_BUILD,
    /* And the sum of these. */
    MEASURE_SNAPSHOTS,
    MEASURE_LOST,
    MEASURE_CORRECTIONS,
    MEASURE_BYTES_DOWN,
    MEASURE_BYTES_UP,
    MEASURE_COUNT,
} NetMeasure;

/* All zero is empty. */
typedef struct NetHistory {
    double slots[HISTORY_SLOTS][MEASURE_COUNT];
    int64_t newest;          /* the slot being filled, counted from time zero */
    Micros last_snapshot_at; /* or 0 */
    bool cut_off;            /* the connection has been lost since that snapshot */
    /* As of the last frame, if there was one. */
    bool has_frame;
    Micros now;
    uint64_t corrections;
    Traffic traffic;
} NetHistory;

void net_history_on_event(NetHistory *history, const Event *event, Micros now);
void net_history_note_frame(NetHistory *history, const FrameView *frame);

/* `age` is in slots, and 0 is the one being filled. Before the history began, all is 0. */
double net_history_at(const NetHistory *history, NetMeasure measure, int age);

/* Over the newest `count` slots. The mean leaves out those in which nothing was measured. */
double net_history_worst(const NetHistory *history, NetMeasure measure, int count);
double net_history_sum(const NetHistory *history, NetMeasure measure, int count);
double net_history_mean(const NetHistory *history, NetMeasure measure, int count);
double net_history_loss_percent(const NetHistory *history, int count);
