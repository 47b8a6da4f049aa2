/* With `trace` in the link, the trace goes to the browser's console, at its most verbose level. */
#include "client/game/platform/trace_sink.h"

#include "client/game/platform/web/page.h"

#include <stdlib.h>

struct TraceSink {
    void (*write)(const char *line);
};

bool trace_sink_open(Platform *platform, TraceSink **sink, Problem *problem)
{
    (void)platform;
    (void)problem;
    char value[1];
    *sink = NULL;
    if (page_link_parameter("trace", value, sizeof value)) {
        *sink = allocate(1, sizeof **sink);
        (*sink)->write = page_trace;
    }
    return true;
}

void trace_sink_close(TraceSink *sink)
{
    free(sink);
}

bool trace_sink_write(TraceSink *sink, const char *line, Problem *problem)
{
    (void)problem;
    sink->write(line);
    return true;
}
