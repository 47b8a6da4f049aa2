/* Records the player's own view of a live game, and says what became of the file. */
#pragma once

#include "client/game/menu/toast.h"
#include "client/game/platform/recording_sink.h"
#include "client/game/view/frame_view.h"

/* The owner sets the first two, and leaves the rest zero. */
typedef struct ViewRecorder {
    Platform *platform;
    Toast *toast;
    RecordingSink *sink; /* until the file has been saved, or has failed */
    bool is_recording, has_bytes;
    Micros began;
} ViewRecorder;

/* Starts or stops. The recorder must not move, and must outlive the client. */
void view_recorder_toggle(ViewRecorder *recorder, Client *client, Micros now);

/* Call it in each frame. `client` is NULL while there is none, which ends any recording. */
void view_recorder_update(ViewRecorder *recorder, Client *client, Micros now);

/* Waits until the file is whole. Destroy the client first. */
void view_recorder_close(ViewRecorder *recorder);

/* Draws nothing unless it is recording. */
void view_recorder_draw_indicator(const ViewRecorder *recorder, const FrameView *frame);
