/* The log writes one line for each event, to standard error by default. Control characters in
 * the arguments are replaced, so a player's text can neither forge an entry nor control a
 * terminal. */
#pragma once

#include "common/base/base.h"

typedef enum LogLevel { LOG_DEBUG, LOG_INFO, LOG_WARNING, LOG_ERROR, LOG_OFF } LogLevel;

/* The levels' names, ending with NULL, for an option. */
extern const char *const log_level_names[];

enum { LOG_TIME_SIZE = 32, LOG_MESSAGE_SIZE = 1024, LOG_LINE_SIZE = LOG_MESSAGE_SIZE + 64 };

typedef struct LogEntry {
    LogLevel level;
    char time[LOG_TIME_SIZE];       /* 2026-01-31T23:59:59.999Z */
    char message[LOG_MESSAGE_SIZE]; /* clean text */
} LogEntry;

/* Sends entries elsewhere, or with NULL to standard error again. Any thread may call the sink. */
void log_set_sink(void (*sink)(const LogEntry *entry));

/* Without the line break. */
void log_format(const LogEntry *entry, char line[LOG_LINE_SIZE]);

/* Lines below this level are dropped. It starts at LOG_INFO. */
void log_set_level(LogLevel level);

void log_write(LogLevel level, const char *format, ...) PRINTF_LIKE(2, 3);
