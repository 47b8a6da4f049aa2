/* Game time is counted in ticks. The count wraps, so ticks are compared only through these
 * functions. */
#pragma once

#include "common/base/base.h"

typedef uint32_t Tick;

enum { TICK_HZ = 60, TICKS_PER_SNAPSHOT = 2 };

/* How many ticks `tick` is after `other`; negative when it is before. */
static inline int32_t ticks_since(Tick tick, Tick other)
{
    return (int32_t)(tick - other);
}

static inline Tick tick_add(Tick tick, int32_t ticks)
{
    return tick + (Tick)ticks;
}

static inline bool tick_reached(Tick now, Tick deadline)
{
    return ticks_since(now, deadline) >= 0;
}

static inline Tick tick_later(Tick a, Tick b)
{
    return tick_reached(a, b) ? a : b;
}

/* The tick nearest to `near` whose low 16 bits are `low`: the wire carries only those. */
static inline Tick tick_expand(uint16_t low, Tick near)
{
    return tick_add(near, (int16_t)(uint16_t)(low - near));
}

static inline Micros ticks_to_micros(int64_t ticks)
{
    return ticks * SECOND / TICK_HZ;
}

static inline double micros_to_ticks(Micros span)
{
    return (double)span * TICK_HZ / (double)SECOND;
}
