/* A recording sink is where the bytes of the player's own recording go: a new file in the folder of
 * replay_store.h, or a browser's download. Only closing it can wait for a disk. */
#pragma once

#include "client/game/platform/platform.h"

typedef struct RecordingSink RecordingSink;

typedef enum SinkState { SINK_BUSY, SINK_SAVED, SINK_FAILED } SinkState;

/* There can be one at a time. */
RecordingSink *recording_sink_open(Platform *platform);

void recording_sink_write(RecordingSink *sink, const uint8_t *bytes, size_t size);

/* Says that no more is coming. If nothing was written, no file is left. */
void recording_sink_finish(RecordingSink *sink);

/* It can fail at any time. Unless it is busy, `news` tells the player where the file is, or what
 * went wrong. */
SinkState recording_sink_poll(RecordingSink *sink, Problem *news);

/* Accepts NULL. */
void recording_sink_close(RecordingSink *sink);
