/* Motion segments. Whatever moves is on one, and its position is a function of the tick. The
 * server sends the segment once instead of a position in every snapshot, and both sides evaluate
 * it with this code. A segment is a plan: a later one may replace it before it ends. */
#pragma once

#include "common/base/fixed.h"
#include "common/rules/tick.h"

enum {
    /* A segment's points are multiples of this, which is what the wire can carry exactly. */
    MOTION_GRAIN = FIXED_ONE / 64,
    /* Keeps a segment's start well within reach of a 16-bit tick. */
    MOTION_MAX_TICKS = 8000,
    MOTION_HISTORY_LENGTH = 8,
};

/* At `from` until `start`, then at constant speed to `to`, and there ever after. */
typedef struct Motion {
    Vec2 from, to;
    Tick start;
    uint16_t ticks; /* 0 stands still */
    uint16_t lift;  /* an arc: lift x sin(pi x progress) is added upward */
} Motion;

Vec2 motion_snap(Vec2 point);
Motion motion_still(Vec2 at, Tick start);
Motion motion_line(Vec2 from, Vec2 to, Tick start, int32_t ticks);

/* A line that takes the fewest whole ticks without exceeding `speed` per second. */
Motion motion_at_speed(Vec2 from, Vec2 to, Tick start, Fixed speed);

bool motion_equal(const Motion *a, const Motion *b);

/* How far above its line an arc is. */
Fixed motion_height(const Motion *motion, Tick tick);

static inline Tick motion_end(const Motion *motion)
{
    return tick_add(motion->start, motion->ticks);
}

static inline Vec2 motion_at(const Motion *motion, Tick tick)
{
    int32_t elapsed = ticks_since(tick, motion->start);
    if (elapsed <= 0)
        return motion->from;
    if (elapsed >= motion->ticks)
        return motion->to;
    Vec2 travelled = vec2_scale(vec2_sub(motion->to, motion->from), elapsed, motion->ticks);
    Vec2 at = vec2_add(motion->from, travelled);
    if (motion->lift)
        at.y -= motion_height(motion, tick);
    return at;
}

/* The last few segments of one thing. The server looks up where a shooter saw a target in it, and
 * the client where to draw that target, so the two agree. */
typedef struct MotionHistory {
    uint8_t newest, count;
    Motion motions[MOTION_HISTORY_LENGTH];
} MotionHistory;

void motion_history_reset(MotionHistory *history, Motion motion);

/* Adds the newest segment, in place of any that start no earlier. */
void motion_history_push(MotionHistory *history, Motion motion);

/* The segment in force at `tick`; the oldest, for a tick before them all. */
const Motion *motion_history_at(const MotionHistory *history, Tick tick);

static inline const Motion *motion_history_newest(const MotionHistory *history)
{
    return &history->motions[history->newest];
}
