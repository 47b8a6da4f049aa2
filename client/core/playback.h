/* Plays a replay into a Client that has no connection, so that whatever draws a live game draws a
 * replay too. That client is a spectator: use its queries, and do not update it.
 *
 * The picture depends only on the time, and not on how the playback came there. Times are in ticks
 * from the replay's start. */
#pragma once

#include "client/core/client.h"
#include "protocol/replay/reader.h"

typedef struct Playback Playback;

/* It owns the bytes, which are from malloc, and frees them even if it gives NULL. A problem's text
 * is worded to follow the file's name. */
Playback *playback_open(uint8_t *bytes, size_t size, Listener listener, Problem *problem);
void playback_close(Playback *playback);

/* Plays on, up to the end, and emits the events on the way. */
void playback_advance(Playback *playback, double ticks);
/* Goes to any time from 0 to the length, and emits no event. */
void playback_seek(Playback *playback, double time);

/* The same client for as long as the playback lasts. */
Client *playback_client(const Playback *playback);
/* It has the replay's description and its marks. */
const ReplayReader *playback_reader(const Playback *playback);
double playback_time(const Playback *playback);
/* It falls if playing comes upon damage. */
double playback_length(const Playback *playback);
/* NULL, or why the replay ends before the file does, as in "a checksum is wrong". */
const char *playback_fault(const Playback *playback);
