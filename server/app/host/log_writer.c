#include "server/app/host/log_writer.h"

#include "common/base/log.h"

#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

#define FINISH_WAIT (300 * MILLISECOND)

/* Every byte of a message can take two in JSON. */
enum { QUEUE_LENGTH = 256, LINE_SIZE = 2 * (LOG_LINE_SIZE + 4 * LOG_FIELD_SIZE) };

static struct {
    LogFormat format;
    bool finishing, finished;
    uv_thread_t thread;
    uv_mutex_t lock;
    uv_cond_t changed;
    size_t first, count; /* the first stays in the queue while it is being written */
    uint64_t dropped, dropped_told;
    LogEntry queue[QUEUE_LENGTH];
} writer;

static void enqueue(const LogEntry *entry)
{
    uv_mutex_lock(&writer.lock);
    if (writer.count == QUEUE_LENGTH)
        writer.dropped++;
    else
        writer.queue[(writer.first + writer.count++) % QUEUE_LENGTH] = *entry;
    uv_cond_broadcast(&writer.changed);
    uv_mutex_unlock(&writer.lock);
}

static const char *or_null(const char *text)
{
    return text[0] ? text : NULL;
}

static size_t format_line(const LogEntry *entry, char line[LINE_SIZE])
{
    if (writer.format == LOG_TEXT) {
        log_format(entry, line);
        return strlen(line);
    }
    json_t *json = json_pack(
        "{ss ss ss ss ss* ss* ss*}", "time", entry->time, "level", log_level_names[entry->level],
        "message", entry->message, "event", entry->event ? entry->event : "other", "player",
        or_null(entry->player), "room", or_null(entry->room), "identity", or_null(entry->identity));
    size_t size = json_dumpb(json, line, LINE_SIZE, JSON_COMPACT);
    ASSERT(size < LINE_SIZE);
    json_decref(json);
    return size;
}

/* A line that nobody can read is given up. One whose reader is slow is waited for, even if whoever
 * started the server left the stream non-blocking. */
static void write_entry(const LogEntry *entry)
{
    char line[LINE_SIZE];
    size_t size = format_line(entry, line);
    line[size++] = '\n';
    for (size_t at = 0; at < size;) {
        ssize_t written = write(STDERR_FILENO, line + at, size - at);
        if (written > 0)
            at += (size_t)written;
        else if (written < 0 && errno == EAGAIN)
            poll(&(struct pollfd){.fd = STDERR_FILENO, .events = POLLOUT}, 1, -1);
        else if (written == 0 || errno != EINTR)
            return;
    }
}

/* Takes the written entry off the queue. Gives how many have been lost, once it has caught up. */
static uint64_t advance(void)
{
    /* Starting over keeps the rest of the queue out of resident memory. */
    writer.first = --writer.count ? (writer.first + 1) % QUEUE_LENGTH : 0;
    uint64_t lost = writer.count ? 0 : writer.dropped - writer.dropped_told;
    writer.dropped_told += lost;
    return lost;
}

static void run(void *unused)
{
    (void)unused;
    uv_mutex_lock(&writer.lock);
    while (writer.count > 0 || !writer.finishing) {
        if (writer.count == 0) {
            uv_cond_wait(&writer.changed, &writer.lock);
            continue;
        }
        const LogEntry *entry = &writer.queue[writer.first];
        uv_mutex_unlock(&writer.lock);
        write_entry(entry);
        uv_mutex_lock(&writer.lock);
        uint64_t lost = advance();
        if (lost) {
            uv_mutex_unlock(&writer.lock);
            log_write(LOG_WARNING, "%" PRIu64 " lines were lost while the log's reader stalled",
                      lost);
            uv_mutex_lock(&writer.lock);
        }
    }
    writer.finished = true;
    uv_cond_broadcast(&writer.changed);
    uv_mutex_unlock(&writer.lock);
}

void log_writer_hold(void)
{
    ASSERT(uv_mutex_init(&writer.lock) == 0 && uv_cond_init(&writer.changed) == 0);
    log_set_sink(enqueue);
}

void log_writer_start(LogFormat format)
{
    writer.format = format;
    ASSERT(uv_thread_create(&writer.thread, run, NULL) == 0);
}

void log_writer_finish(void)
{
    uv_mutex_lock(&writer.lock);
    writer.finishing = true;
    uv_cond_broadcast(&writer.changed);
    int timed_out = 0;
    while (!writer.finished && !timed_out)
        timed_out = uv_cond_timedwait(&writer.changed, &writer.lock, FINISH_WAIT * 1000);
    bool finished = writer.finished;
    uv_mutex_unlock(&writer.lock);
    if (finished)
        uv_thread_join(&writer.thread);
}

uint64_t log_writer_dropped(void)
{
    uv_mutex_lock(&writer.lock);
    uint64_t dropped = writer.dropped;
    uv_mutex_unlock(&writer.lock);
    return dropped;
}
