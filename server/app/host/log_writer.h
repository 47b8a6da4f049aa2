/* Writes the log from a thread of its own, so that a reader who stalls cannot stall the game. When
 * the queue is full, lines are dropped and counted. There is one for the process, as there is one
 * standard error. */
#pragma once

#include "common/base/base.h"
#include "common/base/log.h"

/* From here on lines are queued: reading the settings may log before their format is known. */
void log_writer_hold(void);
void log_writer_start(LogFormat format);

/* Waits a moment for the queue to empty. */
void log_writer_finish(void);

uint64_t log_writer_dropped(void);
