/* The fields of the trace's lines. Both functions give a new reference. */
#pragma once

#include "client/game/gfx/frame.h"

#include <jansson.h>

json_t *trace_json_event(const Event *event);
json_t *trace_json_frame(const Frame *frame, const Controls *controls, const char *diagnosis);
