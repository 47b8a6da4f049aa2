#include "server/core/room/activity.h"

#include "server/core/connection/limits.h"

void activity_connect(Activity *activity, Micros now)
{
    if (!activity->checked)
        activity->last_input = activity->checked = now;
    activity->last_present = activity->steady_since = now;
    activity->has_sent_input = false;
}

void activity_expect_loading(Activity *activity, size_t map_bytes, bool shielded, Tick now)
{
    Micros span = LOADING_GRACE + (Micros)map_bytes * SECOND / LOADING_BYTES_PER_SECOND;
    activity->loading_ends =
        tick_add(now, (int32_t)(MIN(span, LOADING_TIMEOUT) * TICK_HZ / SECOND));
    activity->may_load = true;
    /* A new connection has no inputs from before its map, so its very first must say "loading". */
    activity->loading_claimed_by =
        tick_add(now, activity->has_sent_input ? (int32_t)(AWAY_AFTER * TICK_HZ / SECOND) : 0);
    activity->shielded = shielded;
}

/* An input that does not say "loading" shows that the map has arrived, unless it may have been sent
 * before the map began. */
static void note_loading(Activity *activity, const InputMessage *input, bool commands, Tick tick)
{
    if (commands || tick_reached(tick, activity->loading_ends) ||
        (!input->loading && tick_reached(tick, activity->loading_claimed_by)))
        activity->may_load = false;
    if (input->loading)
        activity->loading_claimed_by = tick;
}

InputMeaning activity_take_input(Activity *activity, const InputMessage *input, bool commands,
                                 Tick tick, Micros now)
{
    activity->last_input = now;
    activity->has_sent_input = true;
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
    bool away = activity_is_away(activity, now);
    if (can_play || away)
        activity->idle += elapsed;
    if (!connected || now - activity->last_input > AWAY_AFTER) {
        activity->absence += elapsed;
        activity->steady_since = now;
    } else if (away) {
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
