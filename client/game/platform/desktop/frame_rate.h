/* The limit on frames a second. Vsync can be off, or be promised and not wait, so the loop never
 * counts on it to keep from spinning. */
#pragma once

#include "common/base/base.h"

/* Sleeps through what is left of a frame that began at `began`. */
void frame_rate_rest(Micros began, int32_t frames_per_second);
