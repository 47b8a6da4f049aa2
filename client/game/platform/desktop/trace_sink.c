#include "client/game/platform/trace_sink.h"

#include "client/game/platform/desktop/platform_state.h"
#include "common/base/files/redirection.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct TraceSink {
    FILE *file;
};

bool trace_sink_open(Platform *platform, TraceSink **sink, Problem *problem)
{
    *sink = NULL;
    const char *path = platform->trace_path;
    if (!path[0])
        return true;
    FILE *file = redirection_to(path);
    if (!file)
        file = fopen(path, "we");
    if (!file)
        return problem_set(problem, "Cannot write the trace to %s: %s. Give --trace another file.",
                           path, strerror(errno));
    *sink = allocate(1, sizeof **sink);
    (*sink)->file = file;
    return true;
}

void trace_sink_close(TraceSink *sink)
{
    if (sink && sink->file != stdout && sink->file != stderr)
        fclose(sink->file);
    free(sink);
}

bool trace_sink_write(TraceSink *sink, const char *line, Problem *problem)
{
    if (fprintf(sink->file, "%s\n", line) < 0 || fflush(sink->file) != 0)
        return problem_set(problem, "%s", strerror(errno));
    return true;
}
