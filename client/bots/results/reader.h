/* Reads the JSON reports of earlier runs, of this release or of any other. They come from outside,
 * so all their text is cleaned as they are read. */
#pragma once

#include "common/base/base.h"

#include <jansson.h>

enum { MOST_REPORTS = 1000, REPORT_FILE_MOST_BYTES = 512 << 20 };

/* Adds to an array each report of a file, which may hold several one after another. "-" is standard
 * input. */
bool reports_read(const char *path, json_t *reports, Problem *problem);

/* For a file that must hold one. NULL on failure. */
json_t *report_read(const char *path, Problem *problem);
