#include "server/app/records/recorder.h"

#include "common/base/clock.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "server/core/connection/limits.h"
#include "server/data/json_fields.h"
#include "server/data/records/schema.h"
#include "server/data/replay_folder.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PRUNE_INTERVAL (3600 * SECOND)

enum { MOST_WAITING = 8192, LOCK_PAUSE_US = 10000, LOCK_TRIES = 300 };

static int wait_for_lock(void *context, int tries)
{
    const Recorder *recorder = context;
    return !recorder->closing && tries < LOCK_TRIES && usleep(LOCK_PAUSE_US) == 0;
}

/* The check of a large file takes seconds, which are worth it only for a round that waits. */
static int skips_check(void *context)
{
    const Recorder *recorder = context;
    return recorder->closing && recorder->waiting == 0;
}

static bool was_changed_by_another(const Recorder *recorder)
{
    FileStamp now = records_stamp(recorder->folder);
    return memcmp(&now, &recorder->stamp, sizeof now) != 0;
}

/* The caller holds `writing` for these three. A connection is opened afresh, and the file checked,
 * after any failure and after another program has changed the file. */
static void close_writer(Recorder *recorder)
{
    if (recorder->writer.database && (recorder->is_unusable || was_changed_by_another(recorder)))
        records_leave_as_they_are(&recorder->writer);
    sql_close(&recorder->writer);
}

static bool end_use(Recorder *recorder, Problem *problem)
{
    Sql *writer = &recorder->writer;
    recorder->stamp = records_stamp(recorder->folder);
    if (!writer->error)
        return true;
    if (records_are_unusable(writer))
        recorder->is_unusable = true;
    close_writer(recorder);
    return records_explain(writer, data_folder_path_of(recorder->folder, RECORDS_NAME).text,
                           problem);
}

static Sql *begin_use(Recorder *recorder)
{
    Sql *writer = &recorder->writer;
    if (recorder->is_unusable && !records_are_unusable(writer)) {
        close_writer(recorder);
        *writer = (Sql){0};
        sql_fail(writer, SQLITE_CORRUPT, "it was found damaged when it was read");
    }
    if (recorder->is_unusable || (writer->database && !was_changed_by_another(recorder)))
        return writer;
    close_writer(recorder);
    *writer = records_open_to_write(recorder->folder,
                                    (WriterPatience){wait_for_lock, skips_check, recorder});
    return writer;
}

/* Takes the rounds over, and gives how many there were. */
static size_t remove_replays(const Recorder *recorder, json_t *rounds)
{
    size_t count = json_array_size(rounds);
    for (size_t i = 0; i < count; i++)
        replay_remove(recorder->folder, field_text(json_array_get(rounds, i), "replay"));
    json_decref(rounds);
    return count;
}

static void prune(void *context, void *unused)
{
    (void)unused;
    Recorder *recorder = context;
    int days = recorder->keep_days;
    Problem problem;
    pthread_mutex_lock(&recorder->writing);
    Sql *writer = begin_use(recorder);
    size_t removed = remove_replays(
        recorder,
        days ? rounds_prune(writer, clock_calendar() - (int64_t)days * DAY_SECONDS) : NULL);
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
                           .erased = json_array(),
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
    close_writer(recorder);
    json_decref(recorder->erased);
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
                                   .day = key->day},
                                  ""}};
    text_copy(announcement.recorded.replay, REPLAY_NAME_SIZE, record->replay.name);
    text_copy(announcement.recorded.board.room_type, LABEL_SIZE, record->room_type);
    text_copy(announcement.recorded.board.map, LABEL_SIZE,
              key->map.name[0] ? key->map.name : MAP_NAME_GENERATED);
    main_thread_call(recorder->main_thread, announce, &announcement);
}

/* A round that had begun when a player was erased must not bring them back. Gives whether anyone
 * is left in it. */
static bool leave_out_erased(const Recorder *recorder, RoundRecord *record)
{
    bool is_wanted = true;
    for (size_t i = 0; i < json_array_size(recorder->erased); i++) {
        const json_t *erasure = json_array_get(recorder->erased, i);
        if (record->started <= json_integer_value(json_object_get(erasure, "at")))
            is_wanted &= rounds_erase_in_record(record, json_object_get(erasure, "player"));
    }
    for (uint32_t i = 0; i < record->player_count; i++) {
        if (record->players[i].is_erased && record->replay.name[0]) {
            replay_remove(recorder->folder, record->replay.name);
            record->replay = (ReplayLink){0};
        }
    }
    return is_wanted;
}

static void save(void *context, void *data)
{
    Recorder *recorder = context;
    RoundRecord *record = data;
    Problem problem;
    pthread_mutex_lock(&recorder->writing);
    Sql *writer = begin_use(recorder);
    bool is_wanted = leave_out_erased(recorder, record);
    int64_t id = is_wanted ? rounds_save(writer, record) : 0;
    uint32_t rank = id && record->is_ranked ? rounds_rank(writer, record, id) : 0;
    end_use(recorder, &problem);
    bool is_lost = is_wanted && !id;
    bool warns = is_lost && bucket_take(&recorder->warnings, LOG_RATE, clock_now());
    pthread_mutex_unlock(&recorder->writing);

    recorder->waiting--;
    recorder->lost += is_lost;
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
    recorder->waiting++;
    if (job_queue_add(recorder->queue, save, record))
        return;
    recorder->waiting--;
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
    /* The writer's next turn gives the warning. */
    if (records_are_unusable(&sql) && !atomic_exchange(&recorder->is_unusable, true))
        job_queue_add(recorder->queue, prune, NULL);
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
    remove_replays(recorder, rounds_erase_player(begin_use(recorder), player));
    bool erased = end_use(recorder, problem);
    if (erased)
        json_array_append_new(recorder->erased,
                              json_pack("{so sI}", "player", json_deep_copy(player), "at",
                                        (json_int_t)clock_calendar()));
    pthread_mutex_unlock(&recorder->writing);
    return erased;
}

bool recorder_restore(Recorder *recorder, const FilePath *unpacked, BackupSummary *summary,
                      Problem *problem)
{
    pthread_rwlock_wrlock(&recorder->file_in_use);
    pthread_mutex_lock(&recorder->writing);
    close_writer(recorder);
    bool restored = backup_install(recorder->folder, unpacked, summary, problem);
    if (restored)
        recorder->is_unusable = false;
    job_queue_add(recorder->queue, prune, NULL);
    pthread_mutex_unlock(&recorder->writing);
    pthread_rwlock_unlock(&recorder->file_in_use);
    return restored;
}
