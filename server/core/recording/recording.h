/* Records one round of a room as a replay. To the room it is one more connection, which is sent
 * whatever a spectator would be. Its snapshots hold the whole arena, copied from the record cache.
 */
#pragma once

#include "protocol/replay/writer.h"
#include "server/core/connection/connection.h"
#include "server/core/replication/record_cache.h"

/* Where replays go. Each function must return at once. */
typedef struct ReplayHooks {
    void *context;
    /* Gives something to pass to the other two. */
    void *(*open)(void *context, const char *name, const ReplayInfo *info);
    void (*write)(void *file, ReplayBlock *block); /* it must free the block */
    void (*close)(void *file);
} ReplayHooks;

/* What all of a server's rooms share. */
typedef struct ReplaySink {
    bool is_wanted; /* by the host */
    ReplayHooks hooks;
    int64_t (*calendar)(void); /* may be NULL */
    char server_name[NAME_SIZE];
} ReplaySink;

typedef struct RecordingDesc {
    const ReplaySink *sink;
    const World *world;
    const char *title;
    uint32_t room_size;
    /* Sends the connection all that a newcomer would be sent, for a keyframe. */
    void (*describe)(void *context, Connection *connection);
    void *context;
} RecordingDesc;

typedef enum ReplayListing {
    LISTING_UNDECIDED,
    LISTING_PUBLIC,
    LISTING_PRIVATE, /* the room has been private at some time in the round */
} ReplayListing;

typedef struct Recording {
    RecordingDesc desc;
    Connection connection;
    ServerTransport transport;
    ReplayWriter *writer;
    void *file; /* NULL until there is a block */
    ReplayInfo info;
    char name[REPLAY_NAME_SIZE];
    ReplayListing listing;
    uint32_t round, arena;
    Tick last_snapshot;
    uint32_t snapshots_until_flush; /* or 0 */
} Recording;

static inline bool replay_sink_is_on(const ReplaySink *sink)
{
    return sink->is_wanted && sink->hooks.open;
}

Recording *recording_start(const RecordingDesc *desc);
/* A round that was left within its first seconds, and not flushed, leaves no file. */
void recording_stop(Recording *recording);

/* Call it after each update of the cache. */
void recording_add_snapshot(Recording *recording, const RecordCache *cache);
/* Hands over what there is now, and again a second later, so that the round's end can be watched at
 * once. Gives false if there is nothing to watch. */
bool recording_flush(Recording *recording);
void recording_note_privacy(Recording *recording, bool is_public);
