#include "common/base/log.h"

#include "common/base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

const char *const log_level_names[] = {"debug", "info", "warning", "error", "off", NULL};

static LogLevel lowest_level = LOG_INFO;
static void (*other_sink)(const LogEntry *entry);

void log_set_level(LogLevel level)
{
    lowest_level = level;
}

void log_set_sink(void (*sink)(const LogEntry *entry))
{
    other_sink = sink;
}

void log_format(const LogEntry *entry, char line[LOG_LINE_SIZE])
{
    snprintf(line, LOG_LINE_SIZE, "%s %-7s %s", entry->time, log_level_names[entry->level],
             entry->message);
}

static void stamp(LogEntry *entry)
{
    struct timespec now;
    struct tm utc;
    clock_gettime(CLOCK_REALTIME, &now);
    size_t length =
        strftime(entry->time, LOG_TIME_SIZE, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &utc));
    snprintf(entry->time + length, LOG_TIME_SIZE - length, ".%03ldZ", now.tv_nsec / 1000000);
}

void log_write(LogLevel level, const char *format, ...)
{
    ASSERT(level < LOG_OFF);
    if (level < lowest_level)
        return;

    /* The longer first buffer leaves the cutting to text_copy_clean, which splits no character. */
    char text[LOG_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    LogEntry entry = {.level = level};
    text_copy_clean(entry.message, sizeof entry.message, text);
    stamp(&entry);

    if (other_sink) {
        other_sink(&entry);
        return;
    }
    /* One call, so that lines from two threads never mix. */
    log_format(&entry, text);
    fprintf(stderr, "%s\n", text);
}
