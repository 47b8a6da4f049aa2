/* The page keeps the bytes, and hands them to the browser as a download when they end. */
#include "client/game/platform/recording_sink.h"

#include "client/game/platform/web/page.h"

#include <stdlib.h>

struct RecordingSink {
    bool is_finished;
    char name[64];
};

RecordingSink *recording_sink_open(Platform *platform)
{
    (void)platform;
    page_recording_begin();
    return allocate(1, sizeof(RecordingSink));
}

void recording_sink_write(RecordingSink *sink, const uint8_t *bytes, size_t size)
{
    (void)sink;
    page_recording_add(bytes, size);
}

void recording_sink_finish(RecordingSink *sink)
{
    page_recording_save(sink->name, sizeof sink->name);
    sink->is_finished = true;
}

SinkState recording_sink_poll(RecordingSink *sink, Problem *news)
{
    if (!sink->is_finished)
        return SINK_BUSY;
    problem_set(news, "Your browser is downloading %s. Drop that file on the game to watch it.",
                sink->name);
    return SINK_SAVED;
}

void recording_sink_close(RecordingSink *sink)
{
    free(sink);
}
