/* One client's side of replication.
 *
 * The server remembers which version of which entity each recent snapshot left the client with.
 * A new snapshot is the difference between the view now and the set that the client last
 * acknowledged. Entering the view, leaving it, loss and records that did not fit are all just
 * differences between two sets, so none of them needs a case of its own. */
#pragma once

#include "protocol/history.h"
#include "server/core/ledger.h"

typedef struct Viewer {
    History history;
    bool acknowledged;
    Tick baseline_tick;
    uint8_t sequence;
} Viewer;

typedef struct Outlook {
    Vec2 centre;
    const EntityState *own; /* the viewer's player, or NULL */
    size_t budget_bytes;
} Outlook;

void viewer_init(Viewer *viewer);
void viewer_destroy(Viewer *viewer);

/* Gives the snapshot that is now the baseline. NULL if that is not news, or was never sent. */
const Frame *viewer_acknowledge(Viewer *viewer, Tick tick);

/* The baseline for a snapshot at `tick`; NULL for the empty one. */
const Frame *viewer_baseline(const Viewer *viewer, Tick tick);

/* Writes a snapshot and gives its size. `header` comes with its private fields filled in. */
size_t viewer_write(Viewer *viewer, Ledger *ledger, Outlook outlook, SnapshotHeader *header,
                    uint8_t *bytes);
