#include "client/game/hud/state/net_history.h"

#include <math.h>
#include <string.h>

static double milliseconds(Micros span)
{
    return (double)span / MILLISECOND;
}

static double *slot_for(NetHistory *history, Micros now)
{
    int64_t wanted = now / (SECOND / SLOTS_PER_SECOND);
    history->newest = MAX(history->newest, wanted - HISTORY_SLOTS);
    while (history->newest < wanted)
        memset(history->slots[++history->newest % HISTORY_SLOTS], 0, sizeof history->slots[0]);
    return history->slots[history->newest % HISTORY_SLOTS];
}

static void keep_worst(double *slot, NetMeasure measure, Micros span)
{
    slot[measure] = fmax(slot[measure], milliseconds(span));
}

void net_history_on_event(NetHistory *history, const Event *event, Micros now)
{
    double *slot = slot_for(history, now);
    if (event->type == EVENT_PONG) {
        keep_worst(slot, MEASURE_ROUND_TRIP, event->span);
    } else if (event->type == EVENT_LOST) {
        history->cut_off = true;
    } else if (event->type == EVENT_SNAPSHOT) {
        keep_worst(slot, MEASURE_GAP, event->span);
        /* Losses are not counted across a reconnection, so its gap says nothing of the server. */
        if (!history->cut_off)
            keep_worst(slot, MEASURE_STALL, event->span / (event->count + 1));
        slot[MEASURE_SNAPSHOTS]++;
        slot[MEASURE_LOST] += event->count;
        history->last_snapshot_at = now;
        history->cut_off = false;
    }
}

void net_history_note_frame(NetHistory *history, const FrameView *frame)
{
    double *slot = slot_for(history, frame->now);
    keep_worst(slot, MEASURE_DRAW_DELAY, frame->stats.draw_delay);
    keep_worst(slot, MEASURE_TICK, frame->room->server_tick_us);
    keep_worst(slot, MEASURE_BUILD, frame->build_time);
    if (history->has_frame) {
        keep_worst(slot, MEASURE_FRAME, frame->now - history->now);
        slot[MEASURE_CORRECTIONS] += (double)(frame->stats.corrections - history->corrections);
        slot[MEASURE_BYTES_DOWN] +=
            (double)(frame->traffic.bytes_down - history->traffic.bytes_down);
        slot[MEASURE_BYTES_UP] += (double)(frame->traffic.bytes_up - history->traffic.bytes_up);
    }
    history->has_frame = true;
    history->now = frame->now;
    history->corrections = frame->stats.corrections;
    history->traffic = frame->traffic;
}

double net_history_at(const NetHistory *history, NetMeasure measure, int age)
{
    if (age >= HISTORY_SLOTS || age > history->newest)
        return 0;
    return history->slots[(history->newest - age) % HISTORY_SLOTS][measure];
}

double net_history_worst(const NetHistory *history, NetMeasure measure, int count)
{
    double worst = 0;
    for (int age = 0; age < count; age++)
        worst = fmax(worst, net_history_at(history, measure, age));
    return worst;
}

double net_history_sum(const NetHistory *history, NetMeasure measure, int count)
{
    double sum = 0;
    for (int age = 0; age < count; age++)
        sum += net_history_at(history, measure, age);
    return sum;
}

double net_history_mean(const NetHistory *history, NetMeasure measure, int count)
{
    int measured = 0;
    for (int age = 0; age < count; age++)
        measured += net_history_at(history, measure, age) > 0;
    return net_history_sum(history, measure, count) / MAX(measured, 1);
}

double net_history_loss_percent(const NetHistory *history, int count)
{
    double lost = net_history_sum(history, MEASURE_LOST, count);
    return 100 * lost / fmax(lost + net_history_sum(history, MEASURE_SNAPSHOTS, count), 1);
}
