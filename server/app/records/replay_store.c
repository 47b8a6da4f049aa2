#include "server/app/records/replay_store.h"

#include "common/base/clock.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "server/data/replay_folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define WARNING_RATE ((Rate){60 * SECOND, 3})

enum { MOST_WAITING_BYTES = 64 << 20, MEGABYTE = 1000 * 1000 };

typedef struct ReplayFile {
    ReplayStore *store;
    char name[REPLAY_NAME_SIZE];
    ReplayInfo info;
    bool has_lost_block; /* for the main thread */
    /* For the store's thread. */
    size_t size;
    bool has_ended;
} ReplayFile;

typedef struct BlockOrder {
    ReplayFile *file;
    ReplayBlock *block; /* NULL in place of one that was dropped */
} BlockOrder;

void replay_store_open(ReplayStore *store, const DataFolder *folder, int most_megabytes)
{
    *store = (ReplayStore){.folder = folder, .most_megabytes = most_megabytes};
    if (folder->path[0])
        store->queue = job_queue_create((JobQueueDesc){.context = store, .most_waiting = SIZE_MAX});
}

void replay_store_close(ReplayStore *store)
{
    job_queue_destroy(store->queue);
}

void replay_store_set_limit(ReplayStore *store, int most_megabytes)
{
    store->most_megabytes = most_megabytes;
}

static void give_up(ReplayFile *file, const char *cause, const char *remedy)
{
    ReplayStore *store = file->store;
    file->has_ended = true;
    store->cut_short++;
    /* A file with no whole block would not play. */
    if (file->size == 0)
        replay_remove(store->folder, file->name);
    if (bucket_take(&store->warnings, WARNING_RATE, clock_now()))
        log_event(LOG_WARNING, &(LogFields){.event = "replay"}, "a replay in %s %s (%s): %s",
                  data_folder_path_of(store->folder, REPLAY_FOLDER).text,
                  file->size ? "ends early" : "was not saved", cause, remedy);
}

static void make_space(ReplayStore *store, size_t bytes)
{
    int64_t most = (int64_t)store->most_megabytes * MEGABYTE - (int64_t)bytes;
    if (!store->has_counted || store->stored_bytes > most)
        store->stored_bytes = replays_prune(store->folder, most);
    store->has_counted = true;
    store->stored_bytes += (int64_t)bytes;
}

static void write_block(ReplayFile *file, const ReplayBlock *block)
{
    ReplayStore *store = file->store;
    ReplayBytes header = file->size ? (ReplayBytes){0} : replay_pack_header(&file->info);
    ReplayBytes part = replay_pack_block(block);
    size_t size = header.size + part.size;
    /* One replay must not push out every other, and then itself. */
    size_t most = (size_t)MIN((int64_t)store->most_megabytes * MEGABYTE / 2, REPLAY_MAX_BYTES);
    if (file->size + size > most) {
        give_up(file, "its round is too long",
                "one replay takes at most 64 MiB, and half of keep_replays_mb");
    } else {
        make_space(store, size);
        int error =
            header.size ? replay_create(store->folder, file->name, header.bytes, header.size) : 0;
        if (!error)
            error = replay_append(store->folder, file->name, part.bytes, part.size);
        if (error == ENOENT && file->size)
            give_up(file, "its file was removed", "raise keep_replays_mb, unless you removed it");
        else if (error)
            give_up(file, strerror(error), "check the disk, its free space and the folder's owner");
        file->size += error ? 0 : size;
        store->written_bytes += error ? 0 : size;
    }
    free(header.bytes);
    free(part.bytes);
}

static void run_order(void *context, void *data)
{
    ReplayStore *store = context;
    BlockOrder *order = data;
    if (!order->file->has_ended && order->block)
        write_block(order->file, order->block);
    else if (!order->file->has_ended)
        give_up(order->file, "too much is waiting for the disk", "use a faster one");
    if (order->block)
        store->waiting_bytes -= order->block->header.size;
    free(order->block);
    free(order);
}

static void *open_file(void *context, const char *name, const ReplayInfo *info)
{
    ReplayFile *file = allocate(1, sizeof *file);
    *file = (ReplayFile){.store = context, .info = *info};
    text_copy(file->name, sizeof file->name, name);
    return file;
}

static void queue_block(void *context, ReplayBlock *block)
{
    ReplayFile *file = context;
    ReplayStore *store = file->store;
    if (file->has_lost_block) {
        free(block);
        return;
    }
    size_t size = block->header.size;
    bool fits = store->waiting_bytes + size <= MOST_WAITING_BYTES;
    BlockOrder order = {file, fits ? block : NULL};
    store->waiting_bytes += fits ? size : 0;
    bool is_queued = job_queue_add_copy(store->queue, run_order, &order, sizeof order);
    if (fits && is_queued)
        return;
    store->waiting_bytes -= fits ? size : 0;
    file->has_lost_block = true;
    free(block);
}

static void free_file(void *store, void *file)
{
    (void)store;
    free(file);
}

/* The queue refuses a job only if its thread could not start, and then it holds no other. */
static void close_file(void *context)
{
    ReplayFile *file = context;
    if (!job_queue_add(file->store->queue, free_file, file))
        free(file);
}

ReplayHooks replay_store_hooks(ReplayStore *store)
{
    return store->queue ? (ReplayHooks){store, open_file, queue_block, close_file}
                        : (ReplayHooks){0};
}
