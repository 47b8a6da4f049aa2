/* Figures as a person reads them. Each gives "-" for NAN. */
#pragma once

#include "client/bots/report/field.h"

/* Given by value, so that several can stand among the arguments of one printf. */
typedef struct Words {
    char text[32];
} Words;

/* 1,234,567 */
Words words_count(double count);

/* 0.35, 35.2 or 3,520 */
Words words_figure(double figure);

/* 812 B, 7.79 kB or 15.6 MB */
Words words_bytes(double bytes);

/* 2:05, or 1:02:05 */
Words words_clock(double seconds);

/* The same of a field, as an argument for %s. */
#define COUNT_AT(object, path) (words_count(field_number(object, path)).text)
#define FIGURE_AT(object, path) (words_figure(field_number(object, path)).text)
#define BYTES_AT(object, path) (words_bytes(field_number(object, path)).text)
