#include "client/game/trace/trace.h"

#include "client/game/trace/trace_json.h"
#include "common/base/log.h"

#include <stdlib.h>

static const Micros frame_interval = 100 * MILLISECOND;

bool trace_open(Trace *trace, Platform *platform, Micros now, Problem *problem)
{
    *trace = (Trace){.start = now};
    return trace_sink_open(platform, &trace->sink, problem);
}

void trace_close(Trace *trace)
{
    trace_sink_close(trace->sink);
    trace->sink = NULL;
}

/* Takes ownership of the fields. */
static void write_line(Trace *trace, Micros now, json_t *fields)
{
    json_t *line = json_pack("{sI}", "ms", (json_int_t)((now - trace->start) / MILLISECOND));
    json_object_update(line, fields);
    char *text = json_dumps(line, JSON_COMPACT | JSON_REAL_PRECISION(7));
    Problem problem = {"a line could not be encoded"};
    if (!text || !trace_sink_write(trace->sink, text, &problem)) {
        log_write(LOG_WARNING, "the trace stops here: %s", problem.text);
        trace_close(trace);
    }
    free(text);
    json_decref(fields);
    json_decref(line);
}

void trace_event(Trace *trace, const Event *event, Micros now)
{
    if (trace->sink)
        write_line(trace, now, trace_json_event(event));
}

bool trace_wants_frame(const Trace *trace, const Controls *controls, Micros now)
{
    return trace->sink &&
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
    return trace->sink && (changed || now >= trace->next_screen);
}

void trace_screen(Trace *trace, json_t *fields, Micros now)
{
    trace->next_screen = now + frame_interval;
    write_line(trace, now, fields);
}
