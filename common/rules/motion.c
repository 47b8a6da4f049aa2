#include "common/rules/motion.h"

Vec2 motion_snap(Vec2 point)
{
    return (Vec2){divide_nearest(point.x, MOTION_GRAIN) * MOTION_GRAIN,
                  divide_nearest(point.y, MOTION_GRAIN) * MOTION_GRAIN};
}

Motion motion_still(Vec2 at, Tick start)
{
    return (Motion){.from = motion_snap(at), .to = motion_snap(at), .start = start};
}

Motion motion_line(Vec2 from, Vec2 to, Tick start, int32_t ticks)
{
    ASSERT(ticks >= 0 && ticks <= MOTION_MAX_TICKS);
    Motion motion = motion_still(from, start);
    if (ticks > 0) {
        motion.to = motion_snap(to);
        motion.ticks = (uint16_t)ticks;
    }
    return motion;
}

Motion motion_at_speed(Vec2 from, Vec2 to, Tick start, Fixed speed)
{
    int64_t distance = vec2_distance(motion_snap(from), motion_snap(to));
    int64_t ticks = (distance * TICK_HZ + speed - 1) / speed;
    if (ticks > MOTION_MAX_TICKS) {
        to = vec2_add(from, vec2_scale(vec2_sub(to, from), MOTION_MAX_TICKS, ticks));
        ticks = MOTION_MAX_TICKS;
    }
    return motion_line(from, to, start, (int32_t)ticks);
}

bool motion_equal(const Motion *a, const Motion *b)
{
    return vec2_equal(a->from, b->from) && vec2_equal(a->to, b->to) && a->start == b->start &&
           a->ticks == b->ticks && a->lift == b->lift;
}

Fixed motion_height(const Motion *motion, Tick tick)
{
    int64_t elapsed = ticks_since(tick, motion->start), whole = motion->ticks;
    if (elapsed <= 0 || elapsed >= whole)
        return 0;
    /* Bhaskara's sine: exact at the ends and at half way, and within 0.002 between. */
    int64_t product = elapsed * (whole - elapsed);
    return fixed_scale(motion->lift, 16 * product, 5 * whole * whole - 4 * product);
}

static uint8_t before(uint8_t index)
{
    return (uint8_t)((index + MOTION_HISTORY_LENGTH - 1) % MOTION_HISTORY_LENGTH);
}

void motion_history_reset(MotionHistory *history, Motion motion)
{
    history->newest = 0;
    history->count = 1;
    history->motions[0] = motion;
}

void motion_history_push(MotionHistory *history, Motion motion)
{
    while (history->count > 0 &&
           tick_reached(motion_history_newest(history)->start, motion.start)) {
        history->newest = before(history->newest);
        history->count--;
    }
    history->newest = (uint8_t)((history->newest + 1) % MOTION_HISTORY_LENGTH);
    history->motions[history->newest] = motion;
    history->count = (uint8_t)MIN(history->count + 1, MOTION_HISTORY_LENGTH);
}

const Motion *motion_history_at(const MotionHistory *history, Tick tick)
{
    uint8_t index = history->newest;
    for (int left = history->count; left > 1 && !tick_reached(tick, history->motions[index].start);
         left--)
        index = before(index);
    return &history->motions[index];
}
