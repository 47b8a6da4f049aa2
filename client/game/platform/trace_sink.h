/* A trace sink is where the lines of the trace go. On the desktop it is the file that --trace
 * names. */
#pragma once

#include "client/game/platform/platform.h"

typedef struct TraceSink TraceSink;

/* If the launch asked for no trace, it succeeds and sets `*sink` to NULL. */
bool trace_sink_open(Platform *platform, TraceSink **sink, Problem *problem);

/* Accepts NULL. */
void trace_sink_close(TraceSink *sink);

/* Writes a line, which has no newline of its own, and flushes it so that a crash loses nothing. */
bool trace_sink_write(TraceSink *sink, const char *line, Problem *problem);
