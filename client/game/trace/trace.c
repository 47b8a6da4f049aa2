#include "client/game/trace/trace.h"

#include "client/game/trace/trace_json.h"
#include "common/base/log.h"

#include <errno.h>
#include <string.h>

static const Micros frame_interval = 100 * MILLISECOND;

bool trace_open(Trace *trace, const char *path, Micros now, Problem *problem)
{
    *trace = (Trace){.start = now};
    if (!path[0])
        return true;
    trace->file = fopen(path, "w");
    if (!trace->file)
        return problem_set(problem, "Cannot write the trace to %s: %s. Give --trace another file.",
                           path, strerror(errno));
    return true;
}

void trace_close(Trace *trace)
{
    if (trace->file)
        fclose(trace->file);
    trace->file = NULL;
}

/* Takes ownership of the fields. Each line is flushed, so a crash loses none. */
static void write_line(Trace *trace, Micros now, json_t *fields)
{
    json_t *line = json_pack("{sI}", "ms", (json_int_t)((now - trace->start) / MILLISECOND));
    json_object_update(line, fields);
    bool written = json_dumpf(line, trace->file, JSON_COMPACT | JSON_REAL_PRECISION(7)) == 0 &&
                   fputc('\n', trace->file) != EOF && fflush(trace->file) == 0;
    if (!written) {
        log_write(LOG_WARNING, "the trace stops here: %s", strerror(errno));
        trace_close(trace);
    }
    json_decref(fields);
    json_decref(line);
}

void trace_event(Trace *trace, const Event *event, Micros now)
{
    if (trace->file)
        write_line(trace, now, trace_json_event(event));
}

bool trace_wants_frame(const Trace *trace, const Controls *controls, Micros now)
{
    return trace->file &&
           (now >= trace->next_frame || controls->clicked || controls->tapped != DIRECTION_NONE);
}

void trace_frame(Trace *trace, const FrameView *frame, const Controls *controls,
                 const char *diagnosis)
{
    trace->next_frame = frame->now + frame_interval;
    write_line(trace, frame->now, trace_json_frame(frame, controls, diagnosis));
}

bool trace_wants_screen(const Trace *trace, bool changed, Micros now)
{
    return trace->file && (changed || now >= trace->next_screen);
}

void trace_screen(Trace *trace, json_t *fields, Micros now)
{
    trace->next_screen = now + frame_interval;
    write_line(trace, now, fields);
}
