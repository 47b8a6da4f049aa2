/* Writes the report files that --json and --html name. They are opened before the run, so that a
 * bad path does not waste a run, and keep their old contents until there is a report to write. */
#pragma once

#include "client/bots/plan/plan.h"

typedef struct ReportFile {
    const char *flag, *path;
    void (*print)(FILE *out, const json_t *report);
    FILE *out;           /* NULL if it was not asked for */
    bool is_placeholder; /* made by this run, and still empty */
} ReportFile;

typedef struct ReportFiles {
    ReportFile json, html;
} ReportFiles;

/* On failure there is nothing to close. */
bool report_files_open(ReportFiles *files, const Plan *plan, Problem *problem);
void report_files_close(ReportFiles *files);

/* Tries both, even if one fails. */
bool report_files_write(ReportFiles *files, const json_t *report, Problem *problem);
