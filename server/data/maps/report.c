#include "server/data/maps/report.h"

#include <stdarg.h>
#include <stdio.h>

enum { QUOTED_SIZE = 64 };

static MapFault *place_for(MapReport *report, bool is_error)
{
    if (report->kept < MAP_FAULTS_KEPT)
        return &report->faults[report->kept++];
    for (uint32_t i = MAP_FAULTS_KEPT; is_error && i-- > 0;)
        if (!report->faults[i].is_error)
            return &report->faults[i];
    return NULL;
}

PRINTF_LIKE(3, 0)
static void add(MapReport *report, bool is_error, const char *format, va_list arguments)
{
    ++*(is_error ? &report->errors : &report->warnings);
    MapFault *fault = place_for(report, is_error);
    if (!fault)
        return;
    Problem raw;
    vsnprintf(raw.text, sizeof raw.text, format, arguments);
    fault->is_error = is_error;
    text_copy_clean(fault->problem.text, sizeof fault->problem.text, raw.text);
}

bool map_error(MapReport *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(report, true, format, arguments);
    va_end(arguments);
    return false;
}

void map_warning(MapReport *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(report, false, format, arguments);
    va_end(arguments);
}

const char *map_report_first_error(const MapReport *report)
{
    ASSERT(report->errors > 0);
    const MapFault *fault = report->faults;
    while (!fault->is_error)
        fault++;
    return fault->problem.text;
}

QuotedText map_quote(const char *text)
{
    char clean[QUOTED_SIZE];
    text_copy_clean(clean, sizeof clean, text);
    return text_quote(clean);
}
