#include "server/core/room/activity.h"

#include "server/core/connection/limits.h"

void activity_connect(Activity *activity, Micros now)
{
    if (!activity->checked)
        activity->last_input = activity->checked = now;
    activity->last_present = activity->steady_since = now;
}

void activity_expect_loading(Activity *activity, size_t map_bytes, bool shielded, Tick now)
{
    Micros span = LOADING_GRACE + (Micros)map_bytes * SECOND / LOADING_BYTES_PER_SECOND;
    activity->loading_ends =
        tick_add(now, (int32_t)(MIN(span, LOADING_TIMEOUT) * TICK_HZ / SECOND));
    activity->may_load = true;
    activity->has_said_loading = false;
    activity->shielded = shielded;
}

/* An input that was sent before the map began does not say "loading" yet, so only one after that
 * shows that the map has arrived. */
static void note_loading(Activity *activity, const InputMessage *input, bool commands, Tick tick)
{
    if (commands || tick_reached(tick, activity->loading_ends) ||
        (activity->has_said_loading && !input->loading))
        activity->may_load = false;
    activity->has_said_loading |= input->loading;
}

InputMeaning activity_take_input(Activity *activity, const InputMessage *input, bool commands,
                                 Tick tick, Micros now)
{
    activity->last_input = now;
    if (commands)
        activity->idle = 0;
    note_loading(activity, input, commands, tick);
    if (input->loading && activity->may_load)
        return activity->shielded ? INPUT_SHIELDED : INPUT_QUIET;
    if (input->away)
        return INPUT_QUIET;
    activity->last_present = now;
    return INPUT_PRESENT;
}

void activity_update(Activity *activity, bool connected, bool can_play, Micros now)
{
    Micros elapsed = now - activity->checked;
    activity->checked = now;
    if (can_play)
        activity->idle += elapsed;
    if (!connected || now - activity->last_input > AWAY_AFTER) {
        activity->absence += elapsed;
        activity->steady_since = now;
    } else if (now - activity->steady_since >= STEADY_AFTER) {
        activity->absence = 0;
    }
}

bool activity_is_away(const Activity *activity, Micros now)
{
    return now - activity->last_present > AWAY_AFTER;
}

/* The silence that ends a connection does not count, so a first hold is always a full one. */
Micros activity_hold_left(const Activity *activity, Micros full_hold)
{
    return full_hold - MAX(activity->absence - SILENCE_TIMEOUT, 0);
}
