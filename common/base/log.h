/* The log: one line for each event, on standard error. Whatever the arguments hold, a line stays
 * one line of plain text, so a player's words can neither forge an entry nor drive a terminal. */
#pragma once

#include "common/base/base.h"

typedef enum LogLevel { LOG_DEBUG, LOG_INFO, LOG_WARNING, LOG_ERROR, LOG_OFF } LogLevel;

/* The levels' names, ending with NULL, for an option. */
extern const char *const log_level_names[];

/* Lines below this level are dropped. It starts at LOG_INFO. */
void log_set_level(LogLevel level);

void log_write(LogLevel level, const char *format, ...) PRINTF_LIKE(2, 3);
