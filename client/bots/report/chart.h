/* Draws fields of a report's time series as an SVG chart. The chart needs no script: SVG titles
 * show the figures under the pointer. */
#pragma once

#include <jansson.h>

enum { CHART_MOST_LINES = 3 };

typedef struct ChartLine {
    const char *label, *path;
} ChartLine;

typedef struct Chart {
    const char *title, *unit;
    double divisor; /* from the fields' unit to the chart's; 0 means 1 */
    ChartLine lines[CHART_MOST_LINES];
} Chart;

/* A line with no figures is left out, and a chart with no lines too. */
void chart_draw(FILE *out, const Chart *chart, const json_t *report);
