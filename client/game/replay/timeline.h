/* The timeline of a replay, with its marks. They differ in shape as well as in colour: a wave is a
 * stroke, a boss a square with an eye, as on the map, and a down a cross under the track. */
#pragma once

#include "client/core/playback.h"
#include "client/game/gfx/canvas.h"
#include "common/base/calendar.h"

/* The time that a point of the area stands for. It can be outside the replay. */
double timeline_time_at(Area area, const Playback *playback, double x);

void timeline_draw(const Canvas *canvas, Area area, const Playback *playback, double time);
void timeline_draw_mark(const Canvas *canvas, ReplayMarkKind kind, Pixel centre);

/* The time at a point, and any mark that is close to it: "1:05  Wave 3". */
Problem timeline_describe(Area area, const Playback *playback, double x);

/* As 1:05 or 1:02:05. */
CalendarText timeline_format(double ticks);
