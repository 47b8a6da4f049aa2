/* Moments on the calendar and spans of time, as people read and write them. A moment is in seconds
 * from 1970, a day is in days from 1970, and both are in UTC. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { DAY_SECONDS = 24 * 60 * 60 };

typedef struct CalendarText {
    char text[48];
} CalendarText;

/* As 2026-01-31T23:59:59Z. */
CalendarText moment_format(int64_t moment);
bool moment_parse(const char *text, int64_t *moment);

/* As 2026-01-31. */
CalendarText day_format(uint32_t day);
bool day_parse(const char *text, uint32_t *day);

/* In its two largest units, as in "2 hours 5 minutes". */
CalendarText duration_format(int64_t seconds);

/* Reads 90s, 10m, 1h30m, "2 days" and the like from the start of `text`, and gives what follows.
 * Gives NULL if there is no duration, since a number without a unit could mean anything, and
 * 1M a minute or a month. */
const char *duration_parse(const char *text, int64_t *seconds);

/* Whether the text has a digit, or a word such as "hour" or "months", anywhere in it. */
bool duration_is_hinted_at(const char *text);
