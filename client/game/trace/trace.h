/* The trace records what the client received and showed, so that one can find out afterwards why a
 * shot missed or a player jumped. --trace turns it on, and the end-to-end tests read it.
 *
 * Each line is a JSON object with `ms` since the start and a `type`, which is "frame", "screen" or
 * an event's name, such as "hurt". A frame line is written ten times a second, and at each tap and
 * click. A screen line is written as often, and whenever the screen or the focus changes. Points
 * are [x, y] in world units. */
#pragma once

#include "client/game/platform/trace_sink.h"
#include "client/game/view/frame_view.h"

#include <jansson.h>

typedef struct Trace {
    TraceSink *sink; /* NULL when nothing is traced */
    Micros start, next_frame, next_screen;
} Trace;

/* If the launch asked for no trace, the Trace does nothing. */
bool trace_open(Trace *trace, Platform *platform, Micros now, Problem *problem);
void trace_close(Trace *trace);

void trace_event(Trace *trace, const Event *event, Micros now);

bool trace_wants_frame(const Trace *trace, const Controls *controls, Micros now);
void trace_frame(Trace *trace, const FrameView *frame, const Controls *controls,
                 const char *diagnosis);

bool trace_wants_screen(const Trace *trace, bool changed, Micros now);

/* Takes ownership of the fields. */
void trace_screen(Trace *trace, json_t *fields, Micros now);
