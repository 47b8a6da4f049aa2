/* Turns what a server sends into the blocks of a replay. The server records a whole room with it,
 * and a client its own view. It only copies bytes: compression and the disk are for whoever takes
 * the blocks.
 *
 * Each snapshot is stored as a delta from the one before. What people said is left out. */
#pragma once

#include "common/rules/motion.h"
#include "protocol/replay/format.h"

typedef struct ReplayWriter ReplayWriter;

typedef struct ReplayWriterDesc {
    void *context;
    /* Makes a keyframe, by passing to replay_writer_message all that a newcomer would be sent. */
    void (*describe)(void *context);
    /* It must free the block. */
    void (*take)(void *context, ReplayBlock *block);
} ReplayWriterDesc;

ReplayWriter *replay_writer_create(ReplayWriterDesc desc);
/* It does not flush. */
void replay_writer_destroy(ReplayWriter *writer);

/* Takes any valid control message, and keeps it if a replay holds such messages. */
void replay_writer_message(ReplayWriter *writer, const uint8_t *bytes, size_t size);

/* One snapshot is a call of the first, one of the second for each entity in rising order of slot,
 * and one of the third. Ticks must rise, by less than 32,768 at a time. `is_fresh` says that the
 * record may differ from the slot's last. Entities past SNAPSHOT_MAX_ENTITIES are left out. */
void replay_writer_begin_snapshot(ReplayWriter *writer, Tick tick);
void replay_writer_record(ReplayWriter *writer, uint32_t slot, bool is_fresh, const uint8_t *bytes,
                          size_t size);
void replay_writer_end_snapshot(ReplayWriter *writer, bool is_cut);

/* Makes the next snapshot a keyframe. */
void replay_writer_force_keyframe(ReplayWriter *writer);
/* Hands over all up to the last snapshot, without waiting for the block to fill. */
void replay_writer_flush(ReplayWriter *writer);
