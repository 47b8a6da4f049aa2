#include "client/game/replay/view_recorder.h"

#include "client/core/view_recording.h"
#include "client/game/replay/timeline.h"
#include "client/game/view/hud_style.h"
#include "common/base/clock.h"

static void write_bytes(void *context, const uint8_t *bytes, size_t size)
{
    ViewRecorder *recorder = context;
    recorder->has_bytes = true;
    recording_sink_write(recorder->sink, bytes, size);
}

void view_recorder_toggle(ViewRecorder *recorder, Client *client, Micros now)
{
    if (recorder->is_recording) {
        client_stop_recording(client);
    } else if (recorder->sink) {
        toast_show(recorder->toast, "The last recording is still being saved.", now);
    } else if (client_status(client)->phase == CLIENT_PLAYING) {
        *recorder = (ViewRecorder){recorder->platform,
                                   recorder->toast,
                                   recording_sink_open(recorder->platform),
                                   true,
                                   false,
                                   now};
        client_start_recording(client, (ReplayOutput){recorder, write_bytes},
                               (uint32_t)clock_calendar());
    }
    view_recorder_update(recorder, client, now);
}

void view_recorder_update(ViewRecorder *recorder, Client *client, Micros now)
{
    if (!recorder->sink)
        return;
    if (recorder->is_recording && !(client && client_is_recording(client))) {
        recorder->is_recording = false;
        recording_sink_finish(recorder->sink);
    }
    Problem news;
    SinkState state = recording_sink_poll(recorder->sink, &news);
    if (state == SINK_BUSY)
        return;
    if (recorder->is_recording)
        client_stop_recording(client);
    if (state == SINK_SAVED && !recorder->has_bytes)
        problem_set(&news, "Nothing was recorded, since no time passed in the game.");
    toast_show(recorder->toast, news.text, now);
    recorder->is_recording = false;
    view_recorder_close(recorder);
}

void view_recorder_close(ViewRecorder *recorder)
{
    if (recorder->is_recording)
        recording_sink_finish(recorder->sink);
    recording_sink_close(recorder->sink);
    recorder->sink = NULL;
    recorder->is_recording = false;
}

/* It goes above the map, or else in the corner that the thumbs leave free. */
void view_recorder_draw_indicator(const ViewRecorder *recorder, const FrameView *frame)
{
    enum { HEIGHT = 22, GAP = 6, DOT_ROOM = 22 };
    if (!recorder->is_recording)
        return;
    const HudLayout *layout = &frame->layout;
    Pixel corner = {layout->viewport.width - GAP, layout->viewport.height - GAP};
    if (!layout->compact)
        corner = (Pixel){layout->minimap.x + layout->minimap.width, layout->minimap.y - GAP};
    CalendarText time = timeline_format(micros_to_ticks(frame->now - recorder->began));
    TextStyle style = {.size = 12, .colour = palette.text};
    double width = DOT_ROOM + font_width(frame->font, style, "REC %s", time.text) + GAP;
    Area area = {corner.x - width, corner.y - HEIGHT, width, HEIGHT};
    draw_backing(frame->canvas, area);
    canvas_fill(frame->canvas, area_around((Pixel){area.x + 12, area_centre(area).y}, 10, 6),
                palette.patroller);
    canvas_fill(frame->canvas, area_around((Pixel){area.x + 12, area_centre(area).y}, 6, 10),
                palette.patroller);
    font_print(frame->font, (Pixel){area.x + DOT_ROOM, corner.y - 3}, style, "REC %s", time.text);
}
