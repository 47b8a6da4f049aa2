/* Builds the JSON fields of the trace's event and frame lines. Each function returns a new
 * reference, which the caller owns. */
#pragma once

#include "client/game/view/frame_view.h"

#include <jansson.h>

json_t *trace_json_event(const Event *event);
json_t *trace_json_frame(const FrameView *frame, const Controls *controls, const char *diagnosis);

/* An area of a canvas as [x, y, width, height] in the window's points. */
json_t *trace_json_window_area(const Letterbox *letterbox, Area area);
