/* Writes the report files that --json, --html, --junit and --markdown name. They are opened before
 * the run, so that a bad path does not waste a run. */
#pragma once

#include "client/bots/plan/plan.h"

#include <jansson.h>

typedef struct ReportFile {
    const char *path;
    FILE *out;           /* NULL if it was not asked for, or cannot be written */
    bool is_rewritable;  /* a file of its own, and not a pipe, a device or a standard stream */
    bool is_placeholder; /* made by this run, and still empty */
} ReportFile;

typedef struct ReportFiles {
    ReportFile items[REPORT_FORMATS];
} ReportFiles;

/* It refuses a file that is also one of the run's inputs. After a mistake in one path the others
 * are in doubt too, so only those that hold an earlier report stay open. They must be closed in any
 * case. */
bool report_files_open(ReportFiles *files, const Plan *plan, const Options *options,
                       Problem *problem);
void report_files_close(ReportFiles *files);

/* Replaces what is in the files that can be written again later. Whatever then happens to this
 * process, none of them holds an earlier run's pass. */
void report_files_replace(ReportFiles *files, const json_t *report);

/* Writes a judged report to all of them. One that cannot be written fails the run, and the others
 * then say so too. */
void report_files_write(ReportFiles *files, json_t *report);
