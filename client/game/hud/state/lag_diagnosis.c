#include "client/game/hud/state/lag_diagnosis.h"

#include <math.h>
#include <stdio.h>

PRINTF_LIKE(2, 3) static LagDiagnosis diagnose(LagCause cause, const char *format, ...)
{
    LagDiagnosis diagnosis = {.cause = cause};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(diagnosis.text, sizeof diagnosis.text, format, arguments);
    va_end(arguments);
    return diagnosis;
}

/* Whether snapshots were coming at their usual rate until the gap that ended in this slot. */
static bool was_sudden(const NetHistory *history, int age)
{
    enum { SLOTS_BEFORE = 4 };
    int began = age + (int)(net_history_at(history, MEASURE_GAP, age) * SLOTS_PER_SECOND / 1000);
    for (int before = began; before < began + SLOTS_BEFORE; before++)
        if (net_history_at(history, MEASURE_SNAPSHOTS, before) > 1)
            return true;
    return began + SLOTS_BEFORE > HISTORY_SLOTS;
}

/* Snapshots are numbered as they are sent, so a gap with no number missing was a time when none was
 * sent. They are read once a frame, though, and a long frame makes the same gap. A stall is sudden,
 * whereas a server thins its snapshots for a slow link by steps. */
static double longest_pause_ms(const NetHistory *history, bool sudden)
{
    double worst = 0;
    for (int age = 0; age < DIAGNOSIS_SLOTS; age++) {
        double pause = net_history_at(history, MEASURE_STALL, age);
        if (pause - net_history_at(history, MEASURE_FRAME, age) > BAD_GAP_MS &&
            was_sudden(history, age) == sudden)
            worst = fmax(worst, pause);
    }
    return worst;
}

/* The round trip comes last, because a stall at either end lengthens it too. */
LagDiagnosis lag_diagnosis_of(const NetHistory *history)
{
    double silence = (double)(history->now - history->last_snapshot_at) / MILLISECOND;
    if (history->last_snapshot_at && silence > 2 * BAD_GAP_MS)
        return diagnose(LAG_UNKNOWN, "Server or network: nothing heard for %.1f s", silence / 1000);

    double stall = longest_pause_ms(history, true);
    if (stall > 0)
        return diagnose(LAG_SERVER, "Server: it stalled for %.1f s, with nothing lost",
                        stall / 1000);
    double tick = net_history_mean(history, MEASURE_TICK, DIAGNOSIS_SLOTS);
    if (tick > BAD_TICK_MS)
        return diagnose(LAG_SERVER, "Server: overloaded, at %.0f ms a tick", tick);

    double loss = net_history_loss_percent(history, DIAGNOSIS_SLOTS);
    if (loss >= BAD_LOSS_PERCENT)
        return diagnose(LAG_NETWORK, "Network: %.0f%% of snapshots are being lost", loss);
    if (longest_pause_ms(history, false) > 0)
        return diagnose(LAG_NETWORK, "Network: it cannot carry all the snapshots");

    double hitch = net_history_worst(history, MEASURE_FRAME, DIAGNOSIS_SLOTS);
    if (hitch > BAD_GAP_MS)
        return diagnose(LAG_FRAMES, "This computer: a frame took %.0f ms", hitch);
    double frame = net_history_mean(history, MEASURE_FRAME, DIAGNOSIS_SLOTS);
    if (frame > BAD_FRAME_MS)
        return diagnose(LAG_FRAMES, "This computer: frames are slow, at %.0f ms", frame);

    /* Pongs that a stall delayed can stay in the history longer than the stall does. Looking at
     * only two seconds leaves them out. */
    double round_trip = net_history_mean(history, MEASURE_ROUND_TRIP, 2 * SLOTS_PER_SECOND);
    if (round_trip > BAD_ROUND_TRIP_MS)
        return diagnose(LAG_NETWORK, "Network: slow, at %.0f ms there and back", round_trip);
    return diagnose(LAG_NONE, "Server, network and frames are all fine");
}
