/* Applies one packet from the server to a client. The session decrypts it, and its contents then go
 * to the room state, or to the replica, the interpolator and the predictions. A malformed message
 * ends the session with a reason. This is private to client/core. */
#pragma once

#include "client/core/state.h"

void receive_control(Client *client, const uint8_t *packet, size_t size, Micros now);
void receive_state(Client *client, const uint8_t *packet, size_t size, Micros now);

/* For a replay, whose snapshots come in order and each follow the one before. The stream is past
 * the header. Gives NULL, or what is wrong with the snapshot. */
const char *receive_recorded_snapshot(Client *client, Stream *stream, const SnapshotHeader *header,
                                      int64_t tick);

/* Applies a snapshot that was kept back for an earlier one. Call it at the start of each update. */
void receive_early_snapshot(Client *client, Micros now);
