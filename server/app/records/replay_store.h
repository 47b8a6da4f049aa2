/* Compresses the rooms' replays and writes them from a thread of its own, and removes the oldest.
 * No file stays open between two blocks, so any number of rooms can record. Whatever goes wrong
 * with the disk costs a warning and the rest of that replay, and the game never waits for it. */
#pragma once

#include "common/base/token_bucket.h"
#include "common/threads/job_queue.h"
#include "server/core/recording/recording.h"
#include "server/data/data_folder.h"

#include <stdatomic.h>

/* It must not move while it is open. */
typedef struct ReplayStore {
    const DataFolder *folder;
    JobQueue *queue; /* NULL without a data folder */
    atomic_int most_megabytes;
    atomic_size_t waiting_bytes;
    atomic_uint_fast64_t written_bytes, cut_short;
    /* Only the thread uses these. */
    int64_t stored_bytes;
    bool has_counted;
    TokenBucket warnings;
} ReplayStore;

void replay_store_open(ReplayStore *store, const DataFolder *folder, int most_megabytes);
/* Every recording must have stopped. It first writes what is waiting. */
void replay_store_close(ReplayStore *store);

/* It takes effect when the next block is written. */
void replay_store_set_limit(ReplayStore *store, int most_megabytes);
/* All NULL without a data folder. */
ReplayHooks replay_store_hooks(ReplayStore *store);
