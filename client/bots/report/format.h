/* Formats numbers for people to read. Each function returns "-" for NAN, which stands for a
 * figure that has no samples. */
#pragma once

#include "client/bots/stats/field.h"

/* Given by value, so that several can stand among the arguments of one printf. */
typedef struct FigureText {
    char text[32];
} FigureText;

/* 1,234,567 */
FigureText format_count(double count);

/* 0.35, 35.2 or 3,520 */
FigureText format_figure(double figure);

/* 812 B, 7.79 kB or 15.6 MB */
FigureText format_bytes(double bytes);

/* 2:05, or 1:02:05 */
FigureText format_clock(double seconds);

/* The same of a field, as an argument for %s. */
#define COUNT_AT(object, path) (format_count(field_number(object, path)).text)
#define FIGURE_AT(object, path) (format_figure(field_number(object, path)).text)
#define BYTES_AT(object, path) (format_bytes(field_number(object, path)).text)
