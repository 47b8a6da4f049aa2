/* Keeps audit.jsonl, in which each line is a JSON object that says who did what to whom, and why.
 * Lines are only ever added. A file that has reached its limit becomes audit.1.jsonl, in place of
 * the one before. */
#pragma once

#include "server/data/data_folder.h"

#define AUDIT_LOG_NAME "audit.jsonl"
#define AUDIT_LOG_OLDER_NAME "audit.1.jsonl"

enum { AUDIT_LOG_VERSION = 1, AUDIT_LOG_MAX_BYTES = 16 << 20 };

/* The line is on disk when it returns. Only one thread may call it at a time. */
bool audit_log_append(const DataFolder *folder, const json_t *entry, Problem *problem);

/* A new array of the last entries, oldest first. It passes over a line that a crash has cut. */
json_t *audit_log_read(const DataFolder *folder, size_t most);
