/* Turns a vector without floating point, so that the server and the clients get the same answer. */
#pragma once

#include "common/rules/step.h"

/* An angle is in these parts of a whole turn, clockwise on the screen. Many numbers divide it. */
enum { ANGLE_TURN = 720 };

Vec2 vec2_rotate(Vec2 v, int32_t angle);

/* The same direction with this length. A vector of no length points east. */
Vec2 vec2_with_length(Vec2 v, Fixed length);

/* The nearest of the eight directions. */
Direction direction_nearest(Vec2 v);
