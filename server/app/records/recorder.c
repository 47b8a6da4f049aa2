#include "server/app/records/recorder.h"

#include "common/base/clock.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "server/core/connection/limits.h"
#include "server/data/records/schema.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#define PRUNE_INTERVAL (3600 * SECOND)

enum { MOST_WAITING = 8192, LOCK_PAUSE_US = 10000, LOCK_TRIES = 300 };

static int wait_for_lock(void *context, int tries)
{
    const Recorder *recorder = context;
    return !recorder->closing && tries < LOCK_TRIES && usleep(LOCK_PAUSE_US) == 0;
}

static int is_closing(void *context)
{
    return ((const Recorder *)context)->closing;
}

/* The caller holds `writing` for these two. A connection is opened afresh after any failure. */
static bool end_use(Recorder *recorder, Problem *problem)
{
    Sql *writer = &recorder->writer;
    if (!writer->error)
        return true;
    recorder->is_unusable = records_are_unusable(writer);
    if (writer->database && recorder->is_unusable)
        records_leave_as_they_are(writer);
    sql_close(writer);
    return records_explain(writer, data_folder_path_of(recorder->folder, RECORDS_NAME).text,
                           problem);
}

static Sql *begin_use(Recorder *recorder)
{
    Sql *writer = &recorder->writer;
    if (recorder->is_unusable || (writer->database && !records_have_moved(writer)))
        return writer;
    sql_close(writer);
    *writer = records_open_to_write(recorder->folder,
                                    (WriterPatience){wait_for_lock, is_closing, recorder});
    return writer;
}

static void prune(void *context, void *unused)
{
    (void)unused;
    Recorder *recorder = context;
    int days = recorder->keep_days;
    Problem problem;
    pthread_mutex_lock(&recorder->writing);
    Sql *writer = begin_use(recorder);
    int64_t removed =
        days ? rounds_prune(writer, clock_calendar() - (int64_t)days * DAY_SECONDS) : 0;
    bool is_sound = end_use(recorder, &problem);
    pthread_mutex_unlock(&recorder->writing);
    if (!is_sound && !recorder->closing)
        log_event(LOG_WARNING, &(LogFields){.event = "records"},
                  "rounds are not being recorded: %s", problem.text);
    /* The next batch goes behind any rounds that have ended meanwhile. */
    if (removed > 0 && !recorder->closing)
        job_queue_add(recorder->queue, prune, NULL);
}

void recorder_open(Recorder *recorder, const DataFolder *folder, MainThread *main_thread,
                   int keep_days)
{
    *recorder = (Recorder){.folder = folder,
                           .main_thread = main_thread,
                           .keep_days = keep_days,
                           .file_in_use = PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP,
                           .writing = PTHREAD_MUTEX_INITIALIZER};
    if (!folder->path[0])
        return;
    recorder->queue = job_queue_create((JobQueueDesc){.context = recorder,
                                                      .most_waiting = MOST_WAITING,
                                                      .chore = prune,
                                                      .chore_interval = PRUNE_INTERVAL});
    /* A new file is made now, so that it can be read as soon as the server is ready. */
    if (access(data_folder_path_of(folder, RECORDS_NAME).text, F_OK) != 0) {
        begin_use(recorder);
        end_use(recorder, &(Problem){""});
    }
    job_queue_add(recorder->queue, prune, NULL);
}

void recorder_close(Recorder *recorder)
{
    recorder->closing = true;
    job_queue_destroy(recorder->queue);
    sql_close(&recorder->writer);
}

void recorder_set_keep_days(Recorder *recorder, int days)
{
    if (atomic_exchange(&recorder->keep_days, days) != days && recorder->queue)
        job_queue_add(recorder->queue, prune, NULL);
}

typedef struct Announcement {
    uint32_t room_id;
    Recorded recorded;
} Announcement;

static void announce(ServerHost *host, void *context)
{
    const Announcement *announcement = context;
    admin_announce_record(host->server, announcement->room_id, &announcement->recorded);
}

static void report_saved(Recorder *recorder, const RoundRecord *record, int64_t id, uint32_t rank)
{
    recorder->recorded += !record->is_second_end;
    log_event(LOG_INFO, &(LogFields){.event = "round", .room = record->room},
              "recorded round %" PRId64 " of room %s: %s in wave %u", id,
              text_quote(record->room).text, outcome_names[record->outcome], record->wave);
    const BoardKey *key = &record->board;
    Announcement announcement = {record->room_id,
                                 {(uint32_t)id,
                                  record->is_ranked,
                                  rank,
                                  {.difficulty = key->difficulty,
                                   .team_size = MIN(key->team_size, BOARD_LARGEST_TEAM),
                                   .day = key->day}}};
    text_copy(announcement.recorded.board.room_type, LABEL_SIZE, record->room_type);
    main_thread_call(recorder->main_thread, announce, &announcement);
}

static void save(void *context, void *data)
{
    Recorder *recorder = context;
    RoundRecord *record = data;
    Problem problem;
    pthread_mutex_lock(&recorder->writing);
    Sql *writer = begin_use(recorder);
    int64_t id = rounds_save(writer, record);
    uint32_t rank = id && record->is_ranked ? rounds_rank(writer, record, id) : 0;
    end_use(recorder, &problem);
    bool warns = !id && bucket_take(&recorder->warnings, LOG_RATE, clock_now());
    pthread_mutex_unlock(&recorder->writing);

    recorder->lost += !id;
    if (id)
        report_saved(recorder, record, id, rank);
    else if (warns)
        log_event(LOG_WARNING, &(LogFields){.event = "records", .room = record->room},
                  "a round of room %s was not recorded: %s", text_quote(record->room).text,
                  problem.text);
    free(record);
}

void recorder_keep(Recorder *recorder, RoundRecord *record)
{
    if (job_queue_add(recorder->queue, save, record))
        return;
    if (recorder->lost++ % MOST_WAITING == 0)
        log_write(LOG_WARNING,
                  "rounds are not being recorded, because too many are waiting for the disk");
    free(record);
}

json_t *recorder_read(Recorder *recorder, json_t *(*read)(Sql *sql, const void *context),
                      const void *context, Problem *problem)
{
    if (pthread_rwlock_tryrdlock(&recorder->file_in_use) != 0) {
        problem_set(problem, "a backup is being restored: try again shortly");
        return NULL;
    }
    Sql sql = records_open_to_read(recorder->folder);
    json_t *answer = read(&sql, context);
    sql_close(&sql);
    pthread_rwlock_unlock(&recorder->file_in_use);
    if (!sql.error)
        return answer;
    json_decref(answer);
    records_explain(&sql, data_folder_path_of(recorder->folder, RECORDS_NAME).text, problem);
    return NULL;
}

bool recorder_erase(Recorder *recorder, const json_t *player, Problem *problem)
{
    pthread_mutex_lock(&recorder->writing);
    rounds_erase_player(begin_use(recorder), player);
    bool erased = end_use(recorder, problem);
    pthread_mutex_unlock(&recorder->writing);
    return erased;
}

bool recorder_restore(Recorder *recorder, const char *path, BackupSummary *summary,
                      Problem *problem)
{
    pthread_rwlock_wrlock(&recorder->file_in_use);
    pthread_mutex_lock(&recorder->writing);
    sql_close(&recorder->writer);
    bool restored = backup_restore(recorder->folder, path, summary, problem);
    recorder->is_unusable &= !restored;
    begin_use(recorder);
    end_use(recorder, &summary->warning);
    pthread_mutex_unlock(&recorder->writing);
    pthread_rwlock_unlock(&recorder->file_in_use);
    return restored;
}
