/* The client's copy of the entities in its view. It is rebuilt from each snapshot and the baseline
 * that the snapshot names, and recent copies are kept to serve as baselines. Every state in it is
 * one that the server really had: nothing here is predicted or interpolated. */
#pragma once

#include "protocol/snapshot_history.h"

typedef struct Replicated {
    EntityState state;
    Tick as_of; /* the snapshot that carried this state */
} Replicated;

/* The entities of one snapshot, in the order of their slots. */
typedef struct ReplicaView {
    const Replicated *items;
    uint32_t count;
    Tick tick;
} ReplicaView;

typedef struct Replica {
    SnapshotHistory history;
} Replica;

void replica_init(Replica *replica);
void replica_destroy(Replica *replica);
void replica_clear(Replica *replica);

/* Decodes the rest of a snapshot, and sets the stream's error if it is bad. The result lies in a
 * buffer that all the replicas of this thread share, and lasts until the thread's next read. The
 * replica itself changes only when the result is passed to replica_keep. Unless `owner` is 0, new
 * records are left out if they are not that member's. */
ReplicaView replica_read(const Replica *replica, Stream *stream, const SnapshotHeader *header,
                         Tick tick, uint32_t owner);
void replica_keep(Replica *replica, ReplicaView view);

/* Both concern the snapshots that it has kept as baselines. */
bool replica_contains(const Replica *replica, Tick tick);
void replica_drop_before(Replica *replica, Tick tick);

/* Empty before the first snapshot. */
ReplicaView replica_newest(const Replica *replica);
