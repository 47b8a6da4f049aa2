/* Records what a client is sent as a replay of its own view. It can start at any time, and goes on
 * over a resumed connection. It stops by itself when the client loses its place, or when the file
 * is as large as a replay can be. */
#pragma once

#include "protocol/message.h"
#include "protocol/replay/format.h"

typedef struct Client Client;

/* Where the file's bytes go, a few seconds at a time. */
typedef struct ReplayOutput {
    void *context;
    void (*write)(void *context, const uint8_t *bytes, size_t size);
} ReplayOutput;

/* The client must be in a room, and not yet be recording. `started` is in seconds from 1970. */
void client_start_recording(Client *client, ReplayOutput output, uint32_t started);
/* Writes what is left. It does nothing unless the client is recording, and client_destroy calls it.
 */
void client_stop_recording(Client *client);
bool client_is_recording(const Client *client);

/* For receive.c, while the client is recording. The first follows each message that the room state
 * has accepted, and the second each snapshot that the replica has kept. */
void view_recording_add_message(Client *client, const Message *message);
void view_recording_add_snapshot(Client *client, bool is_cut);
