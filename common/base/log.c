#include "common/base/log.h"

#include "common/base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

enum { MESSAGE_BYTES = 1024 };

const char *const log_level_names[] = {"debug", "info", "warning", "error", "off", NULL};

static LogLevel lowest_level = LOG_INFO;

void log_set_level(LogLevel level)
{
    lowest_level = level;
}

void log_write(LogLevel level, const char *format, ...)
{
    ASSERT(level < LOG_OFF);
    if (level < lowest_level)
        return;

    /* The longer first buffer leaves the cutting to text_copy_clean, which splits no character. */
    char raw[MESSAGE_BYTES + 4], message[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    text_copy_clean(message, sizeof message, raw);

    struct timespec now;
    struct tm utc;
    char stamp[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &utc));

    /* One call, so that lines from two threads never mix. */
    fprintf(stderr, "%s.%03ldZ %-7s %s\n", stamp, now.tv_nsec / 1000000, log_level_names[level],
            message);
}
