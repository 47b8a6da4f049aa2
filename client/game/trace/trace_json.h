/* Builds the JSON fields of the trace's event and frame lines. Both functions return a new
 * reference, which the caller owns. */
#pragma once

#include "client/game/view/frame_view.h"

#include <jansson.h>

json_t *trace_json_event(const Event *event);
json_t *trace_json_frame(const FrameView *frame, const Controls *controls, const char *diagnosis);
