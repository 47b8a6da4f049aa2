/* Snapshots against a baseline, for a client without CAPABILITY_RESEND.
 *
 * The server remembers the sets of delta.h for each recent snapshot. The baseline is the snapshot
 * that the client last acknowledged, so a record is repeated until its acknowledgement is back. */
#pragma once

#include "protocol/snapshot_history.h"
#include "server/core/replication/delta.h"

typedef struct BaselineEncoder {
    SnapshotHistory history;
    uint16_t *waiting_since; /* as in delta_write */
    bool acknowledged;
    bool chaining; /* the client asks that each snapshot be the next one's baseline */
    Tick baseline_tick;
    uint8_t sequence;
} BaselineEncoder;

void baseline_encoder_init(BaselineEncoder *encoder, const RecordCache *cache);
void baseline_encoder_destroy(BaselineEncoder *encoder);

/* Gives the snapshot that is now the baseline. Gives NULL if it already was, or was never sent. */
const StoredSnapshot *baseline_encoder_acknowledge(BaselineEncoder *encoder, Tick tick);

/* The baseline for a snapshot at `tick`; NULL for the empty one. */
const StoredSnapshot *baseline_encoder_baseline(const BaselineEncoder *encoder, Tick tick);

/* How many snapshots have been sent since the acknowledged one, up to about SNAPSHOT_RING. It is 0
 * for a client that has never acknowledged. */
static inline uint32_t baseline_encoder_unacknowledged(const BaselineEncoder *encoder)
{
    return encoder->acknowledged ? encoder->history.count - 1 : 0;
}

/* Writes a snapshot and gives its size. `header` comes with its private fields filled in. */
size_t baseline_encoder_write(BaselineEncoder *encoder, RecordCache *cache, View view,
                              SnapshotHeader *header, uint8_t *bytes);
