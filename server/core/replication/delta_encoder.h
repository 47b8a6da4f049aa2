/* One client's side of replication.
 *
 * For each recent snapshot the server remembers two sets of slots: those that it left the client
 * holding, and those for which it still owed a record. Against the snapshot that the client last
 * acknowledged, a new one is then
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
    const EntityState *own; /* the viewer's player, or NULL */
    size_t budget_bytes;
} View;

void delta_encoder_init(DeltaEncoder *encoder, const RecordCache *cache);
void delta_encoder_destroy(DeltaEncoder *encoder);

/* Gives the snapshot that is now the baseline. NULL if that is not news, or was never sent. */
const StoredSnapshot *delta_encoder_acknowledge(DeltaEncoder *encoder, Tick tick);

/* The baseline for a snapshot at `tick`; NULL for the empty one. */
const StoredSnapshot *delta_encoder_baseline(const DeltaEncoder *encoder, Tick tick);

/* Writes a snapshot and gives its size. `header` comes with its private fields filled in. */
size_t delta_encoder_write(DeltaEncoder *encoder, RecordCache *cache, View view,
                           SnapshotHeader *header, uint8_t *bytes);
