/* --trace: what the client heard and showed, for finding out afterwards why a shot missed or a
 * player jumped. The end-to-end tests read it too.
 *
 * Each line is a JSON object with `ms` since the start and a `type`, which is either an event's
 * name ("hurt", "line"), "frame" or "screen". Frames are written ten times a second, and at each
 * tap and click; screens as often, and at each change of screen or focus. Points are [x, y] in
 * units. */
#pragma once

#include "client/game/view/frame_view.h"

#include <jansson.h>
#include <stdio.h>

typedef struct Trace {
    FILE *file; /* NULL when nothing is traced */
    Micros start, next_frame, next_screen;
} Trace;

/* An empty path gives a Trace that does nothing. */
bool trace_open(Trace *trace, const char *path, Micros now, Problem *problem);
void trace_close(Trace *trace);

void trace_event(Trace *trace, const Event *event, Micros now);

bool trace_wants_frame(const Trace *trace, const Controls *controls, Micros now);
void trace_frame(Trace *trace, const FrameView *frame, const Controls *controls,
                 const char *diagnosis);

bool trace_wants_screen(const Trace *trace, bool changed, Micros now);

/* Takes ownership of the fields. */
void trace_screen(Trace *trace, json_t *fields, Micros now);
