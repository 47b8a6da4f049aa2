/* What is wrong with a map. An error keeps it from being played, and a warning does not. Every text
 * here is clean, whatever the file held. */
#pragma once

#include "common/base/text.h"

enum { MAP_FAULTS_KEPT = 24 };

typedef struct MapFault {
    bool is_error;
    Problem problem;
} MapFault;

/* All zeros has no faults. */
typedef struct MapReport {
    MapFault faults[MAP_FAULTS_KEPT]; /* errors are kept in preference to warnings */
    uint32_t kept, errors, warnings;
    bool is_other_file; /* sound XML or JSON that is no map, such as a tileset */
} MapReport;

/* Returns false, as problem_set does. */
bool map_error(MapReport *report, const char *format, ...) PRINTF_LIKE(2, 3);
void map_warning(MapReport *report, const char *format, ...) PRINTF_LIKE(2, 3);

/* There must be one. */
const char *map_report_first_error(const MapReport *report);

/* The start of any text from a file, clean and in quotes. */
QuotedText map_quote(const char *text);
