/* Writes the rounds to records.db from a thread of its own, and removes the old ones. A round is
 * logged and shown as recorded only once it is on disk. Whatever goes wrong with the database costs
 * a warning and those rounds, and the game never waits for it. */
#pragma once

#include "common/base/token_bucket.h"
#include "common/threads/job_queue.h"
#include "server/app/host/main_thread.h"
#include "server/data/records/backup.h"
#include "server/data/records/rounds.h"
#include "server/data/records/schema.h"

#include <pthread.h>
#include <stdatomic.h>

/* It must not move while it is open. */
typedef struct Recorder {
    const DataFolder *folder;
    MainThread *main_thread;
    JobQueue *queue; /* NULL without a data folder */
    atomic_int keep_days;
    atomic_bool closing, is_unusable;
    atomic_uint waiting; /* rounds in the queue */
    atomic_uint_fast64_t recorded, lost;

    pthread_rwlock_t file_in_use; /* a restore keeps the readers out */
    pthread_mutex_t writing;      /* guards the rest */
    Sql writer;
    FileStamp stamp; /* as the writer left the file */
    json_t *erased;  /* who has been, and when */
    TokenBucket warnings;
} Recorder;

/* With no data folder it keeps nothing. */
void recorder_open(Recorder *recorder, const DataFolder *folder, MainThread *main_thread,
                   int keep_days);

/* It first writes the rounds that are waiting. */
void recorder_close(Recorder *recorder);

/* 0 keeps them for good. */
void recorder_set_keep_days(Recorder *recorder, int days);

/* It returns at once, and frees the record. */
void recorder_keep(Recorder *recorder, RoundRecord *record);

/* The rest wait for the disk, and are for any thread but the main one. */

/* Calls `read` with a connection of its own, and gives what that gives, or NULL with a problem. */
json_t *recorder_read(Recorder *recorder, json_t *(*read)(Sql *sql, const void *context),
                      const void *context, Problem *problem);

/* `player` is as in rounds_erase_player. */
bool recorder_erase(Recorder *recorder, const json_t *player, Problem *problem);

/* Calls backup_install, with the database closed meanwhile. */
bool recorder_restore(Recorder *recorder, const FilePath *unpacked, BackupSummary *summary,
                      Problem *problem);
