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

#include "protocol/history.h"
#include "server/core/ledger.h"

typedef struct Viewer {
    History history;
    uint16_t *waiting_since; /* a tick for each slot, kept only while snapshots overflow */
    bool acknowledged;
    bool chaining; /* the client asks that each snapshot be the next one's baseline */
    Tick baseline_tick;
    uint8_t sequence;
} Viewer;

typedef struct Outlook {
    Vec2 centre;
    const EntityState *own; /* the viewer's player, or NULL */
    size_t budget_bytes;
} Outlook;

void viewer_init(Viewer *viewer, const Ledger *ledger);
void viewer_destroy(Viewer *viewer);

/* Gives the snapshot that is now the baseline. NULL if that is not news, or was never sent. */
const Frame *viewer_acknowledge(Viewer *viewer, Tick tick);

/* The baseline for a snapshot at `tick`; NULL for the empty one. */
const Frame *viewer_baseline(const Viewer *viewer, Tick tick);

/* Writes a snapshot and gives its size. `header` comes with its private fields filled in. */
size_t viewer_write(Viewer *viewer, Ledger *ledger, Outlook outlook, SnapshotHeader *header,
                    uint8_t *bytes);
