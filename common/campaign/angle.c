#include "common/campaign/angle.h"

#include <stdlib.h>

enum { HALF_TURN = ANGLE_TURN / 2, SINE_ONE = 1 << 14 };

/* Bhaskara's approximation, which is within 0.002. */
static int32_t sine(int32_t angle)
{
    angle = (angle % ANGLE_TURN + ANGLE_TURN) % ANGLE_TURN;
    int64_t part = angle % HALF_TURN, product = part * (HALF_TURN - part);
    int32_t size = fixed_scale(SINE_ONE, 16 * product, 5 * HALF_TURN * HALF_TURN - 4 * product);
    return angle < HALF_TURN ? size : -size;
}

Vec2 vec2_rotate(Vec2 v, int32_t angle)
{
    int64_t sin = sine(angle), cos = sine(angle + ANGLE_TURN / 4);
    return (Vec2){(Fixed)((v.x * cos - v.y * sin) / SINE_ONE),
                  (Fixed)((v.x * sin + v.y * cos) / SINE_ONE)};
}

Vec2 vec2_with_length(Vec2 v, Fixed length)
{
    Fixed was = vec2_distance(v, (Vec2){0, 0});
    return was > 0 ? vec2_scale(v, length, was) : (Vec2){length, 0};
}

Direction direction_nearest(Vec2 v)
{
    /* 5 / 12 is the tangent of half the angle between two directions. */
    int64_t across = abs(v.x), down = abs(v.y);
    Direction direction =
        direction_of(12 * across > 5 * down ? v.x : 0, 12 * down > 5 * across ? v.y : 0);
    return direction == DIRECTION_NONE ? DIRECTION_EAST : direction;
}
