/* Writes the file on a thread of its own, so that a slow disk holds up no frame. */
#include "client/game/platform/recording_sink.h"

#include "client/game/platform/desktop/platform_state.h"
#include "common/threads/job_queue.h"
#include "protocol/replay/format.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* A part comes every few seconds. */
enum { MOST_WAITING_PARTS = 256, MOST_NAMESAKES = 99 };

struct RecordingSink {
    const Platform *platform;
    JobQueue *queue;
    time_t started;
    bool is_overtaken; /* a part did not fit in the queue */

    /* The queue's thread has these, until it has set one of the two below. */
    int descriptor;
    char name[64], path[PATH_SIZE + 64];
    size_t parts_written;
    atomic_int error;
    atomic_bool is_closed;
};

static int create_file(RecordingSink *sink)
{
    const char *folder = sink->platform->replays_path;
    if (mkdir(folder, 0777) != 0 && errno != EEXIST)
        return errno;
    struct tm parts;
    char moment[32];
    strftime(moment, sizeof moment, "%Y-%m-%d_%H-%M-%S", localtime_r(&sink->started, &parts));
    for (int nth = 1; nth <= MOST_NAMESAKES; nth++) {
        snprintf(sink->name, sizeof sink->name, nth > 1 ? "%s_%d" : "%s", moment, nth);
        snprintf(sink->path, sizeof sink->path, "%s/%.40s" REPLAY_SUFFIX, folder, sink->name);
        sink->descriptor = open(sink->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (sink->descriptor >= 0 || errno != EEXIST)
            break;
    }
    return sink->descriptor >= 0 ? 0 : errno;
}

static void open_file(void *context, void *data)
{
    (void)data;
    RecordingSink *sink = context;
    sink->error = create_file(sink);
}

/* The header and one block are the least that can be played. */
static bool is_playable(const RecordingSink *sink)
{
    return sink->parts_written >= 2;
}

static void close_file(void *context, void *data)
{
    (void)data;
    RecordingSink *sink = context;
    if (sink->descriptor < 0)
        return;
    if (!is_playable(sink))
        unlink(sink->path);
    if (close(sink->descriptor) != 0 && !sink->error)
        sink->error = errno;
    sink->descriptor = -1;
    sink->is_closed = true;
}

static void write_part(void *context, void *data)
{
    RecordingSink *sink = context;
    ReplayBytes *part = data;
    for (size_t done = 0; !sink->error && done < part->size;) {
        ssize_t count = write(sink->descriptor, part->bytes + done, part->size - done);
        if (count < 0 && errno != EINTR)
            sink->error = errno;
        done += (size_t)MAX(count, 0);
    }
    if (!sink->error)
        sink->parts_written++;
    free(part);
}

RecordingSink *recording_sink_open(Platform *platform)
{
    /* A limit on the size of files would otherwise end the game, and not only the recording. */
    signal(SIGXFSZ, SIG_IGN);
    RecordingSink *sink = allocate(1, sizeof *sink);
    sink->platform = platform;
    sink->started = time(NULL);
    sink->descriptor = -1;
    sink->queue = job_queue_create((JobQueueDesc){sink, .most_waiting = MOST_WAITING_PARTS});
    job_queue_add(sink->queue, open_file, NULL);
    return sink;
}

void recording_sink_write(RecordingSink *sink, const uint8_t *bytes, size_t size)
{
    ReplayBytes *part = allocate(1, sizeof *part + size);
    *part = (ReplayBytes){memcpy(part + 1, bytes, size), size};
    if (sink->is_overtaken || !job_queue_add(sink->queue, write_part, part)) {
        sink->is_overtaken = true;
        free(part);
    }
}

void recording_sink_finish(RecordingSink *sink)
{
    sink->is_overtaken |= !job_queue_add(sink->queue, close_file, NULL);
}

SinkState recording_sink_poll(RecordingSink *sink, Problem *news)
{
    const char *folder = sink->platform->replays_name;
    bool is_closed = sink->is_closed;
    if (sink->error) {
        problem_set(news, "The recording has stopped. Cannot write in %s: %s.%s", folder,
                    strerror(sink->error), is_playable(sink) ? " Its first part is kept." : "");
        return SINK_FAILED;
    }
    if (sink->is_overtaken) {
        problem_set(news, "The recording has stopped, as the disk of %s cannot keep up.", folder);
        return SINK_FAILED;
    }
    if (!is_closed)
        return SINK_BUSY;
    problem_set(news, "Saved as %s" REPLAY_SUFFIX " in %s. REPLAYS on the title screen plays it.",
                sink->name, folder);
    return SINK_SAVED;
}

void recording_sink_close(RecordingSink *sink)
{
    if (!sink)
        return;
    job_queue_destroy(sink->queue);
    close_file(sink, NULL);
    free(sink);
}
