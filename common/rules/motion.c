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
    return (uint8_t)((index + TRAIL_LENGTH - 1) % TRAIL_LENGTH);
}

void trail_reset(Trail *trail, Motion motion)
{
    trail->newest = 0;
    trail->count = 1;
    trail->motions[0] = motion;
}

void trail_push(Trail *trail, Motion motion)
{
    while (trail->count > 0 && tick_reached(trail_newest(trail)->start, motion.start)) {
        trail->newest = before(trail->newest);
        trail->count--;
    }
    trail->newest = (uint8_t)((trail->newest + 1) % TRAIL_LENGTH);
    trail->motions[trail->newest] = motion;
    trail->count = (uint8_t)MIN(trail->count + 1, TRAIL_LENGTH);
}

const Motion *trail_motion(const Trail *trail, Tick tick)
{
    uint8_t index = trail->newest;
    for (int left = trail->count; left > 1 && !tick_reached(tick, trail->motions[index].start);
         left--)
        index = before(index);
    return &trail->motions[index];
}
