#include "common/base/log.h"

#include "common/base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

const char *const log_level_names[] = {"debug", "info", "warning", "error", "off", NULL};
const char *const log_format_names[] = {"text", "json", NULL};

static _Atomic LogLevel lowest_level = LOG_INFO;
static _Thread_local void (*warning_listener)(void *context, const char *message);
static _Thread_local void *warning_context;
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

void log_listen_for_warnings(void (*listener)(void *context, const char *message), void *context)
{
    warning_listener = listener;
    warning_context = context;
}

static void take_fields(LogEntry *entry, const LogFields *fields)
{
    entry->event = fields->event;
    text_copy_clean(entry->player, LOG_FIELD_SIZE, fields->player ? fields->player : "");
    text_copy_clean(entry->room, LOG_FIELD_SIZE, fields->room ? fields->room : "");
    text_copy_clean(entry->identity, LOG_FIELD_SIZE, fields->identity ? fields->identity : "");
}

PRINTF_LIKE(3, 0)
static void write_line(LogLevel level, const LogFields *fields, const char *format,
                       va_list arguments)
{
    ASSERT(level < LOG_OFF);
    bool is_heard = warning_listener && level == LOG_WARNING;
    if (level < lowest_level && !is_heard)
        return;

    /* The longer first buffer leaves the cutting to text_copy_clean, which splits no character. */
    char text[LOG_LINE_SIZE];
    vsnprintf(text, sizeof text, format, arguments);
    LogEntry entry = {.level = level};
    text_copy_clean(entry.message, sizeof entry.message, text);
    if (is_heard)
        warning_listener(warning_context, entry.message);
    if (level < lowest_level)
        return;
    if (fields)
        take_fields(&entry, fields);
    stamp(&entry);
    if (other_sink) {
        other_sink(&entry);
        return;
    }
    /* One call, so that lines from two threads never mix. */
    log_format(&entry, text);
    fprintf(stderr, "%s\n", text);
}

void log_write(LogLevel level, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line(level, NULL, format, arguments);
    va_end(arguments);
}

void log_event(LogLevel level, const LogFields *fields, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line(level, fields, format, arguments);
    va_end(arguments);
}
