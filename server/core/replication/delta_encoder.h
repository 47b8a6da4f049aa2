/* Delta compression for one client.
 *
 * For each recent snapshot the server remembers two sets of entity slots: those that the client
 * held once it had applied that snapshot, and those for which the server still owed it a record.
 * The baseline is the snapshot that the client last acknowledged. Against it, a new snapshot is
 *
 *   removals = held, and not in view
 *   records  = in view, and (not held, or owed, or changed since)
 *
 * So entering the view, leaving it, loss and records that did not fit need no cases of their own.
 */
#pragma once

#include "protocol/snapshot_history.h"
#include "server/core/replication/record_cache.h"

typedef struct DeltaEncoder {
    SnapshotHistory history;
    uint16_t *waiting_since; /* a tick for each slot, kept only while snapshots overflow */
    bool acknowledged;
    bool chaining; /* the client asks that each snapshot be the next one's baseline */
    Tick baseline_tick;
    uint8_t sequence;
} DeltaEncoder;

typedef struct View {
    Vec2 centre;
    const EntityState *own; /* the client's player, or NULL */
    size_t budget_bytes;
    bool knows_campaign;
} View;

void delta_encoder_init(DeltaEncoder *encoder, const RecordCache *cache);
void delta_encoder_destroy(DeltaEncoder *encoder);

/* Gives the snapshot that is now the baseline. Gives NULL if it already was, or was never sent. */
const StoredSnapshot *delta_encoder_acknowledge(DeltaEncoder *encoder, Tick tick);

/* The baseline for a snapshot at `tick`; NULL for the empty one. */
const StoredSnapshot *delta_encoder_baseline(const DeltaEncoder *encoder, Tick tick);

/* How many snapshots have been sent since the acknowledged one, up to about SNAPSHOT_RING. It is 0
 * for a client that has never acknowledged. */
static inline uint32_t delta_encoder_unacknowledged(const DeltaEncoder *encoder)
{
    return encoder->acknowledged ? encoder->history.count - 1 : 0;
}

/* Writes a snapshot and gives its size. `header` comes with its private fields filled in. */
size_t delta_encoder_write(DeltaEncoder *encoder, RecordCache *cache, View view,
                           SnapshotHeader *header, uint8_t *bytes);
