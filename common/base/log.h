/* The log writes one line for each event, to standard error by default. Control characters in
 * the arguments are replaced, so a player's text can neither forge an entry nor control a
 * terminal. */
#pragma once

#include "common/base/base.h"

typedef enum LogLevel { LOG_DEBUG, LOG_INFO, LOG_WARNING, LOG_ERROR, LOG_OFF } LogLevel;

/* The levels' names, ending with NULL, for an option. */
extern const char *const log_level_names[];

typedef enum LogFormat { LOG_TEXT, LOG_JSON } LogFormat;

/* The formats' names, ending with NULL, for an option. */
extern const char *const log_format_names[];

enum { LOG_TIME_SIZE = 32, LOG_MESSAGE_SIZE = 1024, LOG_LINE_SIZE = LOG_MESSAGE_SIZE + 64 };

/* What a line is about, for programs that read the log. Any but the event may be NULL or empty. */
typedef struct LogFields {
    const char *event; /* a literal */
    const char *player, *room, *identity;
} LogFields;

enum { LOG_FIELD_SIZE = 64 };

typedef struct LogEntry {
    LogLevel level;
    char time[LOG_TIME_SIZE];       /* 2026-01-31T23:59:59.999Z */
    char message[LOG_MESSAGE_SIZE]; /* clean text */
    const char *event;              /* or NULL */
    char player[LOG_FIELD_SIZE], room[LOG_FIELD_SIZE], identity[LOG_FIELD_SIZE];
} LogEntry;

/* Sends entries elsewhere, or with NULL to standard error again. Any thread may call the sink. */
void log_set_sink(void (*sink)(const LogEntry *entry));

/* Without the line break. */
void log_format(const LogEntry *entry, char line[LOG_LINE_SIZE]);

/* Lines below this level are dropped. It starts at LOG_INFO. */
void log_set_level(LogLevel level);

void log_write(LogLevel level, const char *format, ...) PRINTF_LIKE(2, 3);
void log_event(LogLevel level, const LogFields *fields, const char *format, ...) PRINTF_LIKE(3, 4);

/* Also passes this thread's warnings to `listener`, whatever the level, until it is set to NULL. */
void log_listen_for_warnings(void (*listener)(void *context, const char *message), void *context);
