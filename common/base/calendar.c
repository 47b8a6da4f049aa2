#include "common/base/calendar.h"

#include "common/base/base.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#define MOMENT_FORMAT "%Y-%m-%dT%H:%M:%SZ"
#define DAY_FORMAT "%Y-%m-%d"

enum { MOST_DIGITS = 9, MOST_PARTS = 5 };

/* Largest first. */
static const struct Unit {
    int64_t seconds;
    const char *name, *short_names[2];
} units[] = {
    {INT64_C(7) * DAY_SECONDS, "week", {"w", "wk"}},
    {DAY_SECONDS, "day", {"d", "d"}},
    {3600, "hour", {"h", "hr"}},
    {60, "minute", {"m", "min"}},
    {1, "second", {"s", "sec"}},
};

static struct tm utc_of(int64_t moment)
{
    struct tm utc = {0};
    gmtime_r(&(time_t){(time_t)moment}, &utc);
    return utc;
}

CalendarText moment_format(int64_t moment)
{
    CalendarText shown;
    struct tm utc = utc_of(moment);
    strftime(shown.text, sizeof shown.text, MOMENT_FORMAT, &utc);
    return shown;
}

CalendarText day_format(uint32_t day)
{
    CalendarText shown;
    struct tm utc = utc_of((int64_t)day * DAY_SECONDS);
    strftime(shown.text, sizeof shown.text, DAY_FORMAT, &utc);
    return shown;
}

/* timegm moves a day that the month does not have into the next month. */
static bool parse(const char *text, const char *format, int64_t *moment)
{
    struct tm utc = {0};
    const char *rest = strptime(text, format, &utc);
    int day_of_month = utc.tm_mday;
    *moment = timegm(&utc);
    return rest && !*rest && *moment > 0 && utc.tm_mday == day_of_month;
}

bool moment_parse(const char *text, int64_t *moment)
{
    return parse(text, MOMENT_FORMAT, moment);
}

bool day_parse(const char *text, uint32_t *day)
{
    int64_t moment;
    bool parsed = parse(text, DAY_FORMAT, &moment);
    *day = (uint32_t)(moment / DAY_SECONDS);
    return parsed;
}

CalendarText duration_format(int64_t seconds)
{
    const struct Unit *unit = units + 1, *last = units + COUNT_OF(units) - 1;
    while (unit < last && seconds < unit->seconds)
        unit++;
    int64_t large = seconds / unit->seconds;
    int64_t small = unit < last ? seconds % unit->seconds / unit[1].seconds : 0;
    CalendarText shown;
    int length = snprintf(shown.text, sizeof shown.text, "%" PRId64 " %s%s", large, unit->name,
                          large == 1 ? "" : "s");
    if (small > 0)
        snprintf(shown.text + length, sizeof shown.text - (size_t)length, " %" PRId64 " %s%s",
                 small, unit[1].name, small == 1 ? "" : "s");
    return shown;
}

static bool is_word(const char *text, size_t length, const char *word)
{
    size_t own = strlen(word);
    bool is_plural = own > 1 && length == own + 1 && tolower((unsigned char)text[own]) == 's';
    return (length == own || is_plural) && strncasecmp(text, word, own) == 0;
}

static const char *parse_part(const char *text, int64_t *seconds)
{
    text += strspn(text, " ");
    size_t digits = strspn(text, "0123456789"), letters = 0;
    const char *word = text + digits + strspn(text + digits, " ");
    while (isalpha((unsigned char)word[letters]))
        letters++;
    bool may_be_months = *seconds == 0 && letters == 1 && word[0] == 'M';
    if (digits == 0 || digits > MOST_DIGITS || may_be_months)
        return NULL;
    for (const struct Unit *unit = units; unit < units + COUNT_OF(units); unit++) {
        if (is_word(word, letters, unit->name) || is_word(word, letters, unit->short_names[0]) ||
            is_word(word, letters, unit->short_names[1])) {
            *seconds += strtoll(text, NULL, 10) * unit->seconds;
            return word + letters;
        }
    }
    return NULL;
}

const char *duration_parse(const char *text, int64_t *seconds)
{
    *seconds = 0;
    const char *rest = NULL;
    for (int part = 0; part < MOST_PARTS && (text = parse_part(text, seconds)); part++)
        rest = text;
    return rest;
}

bool duration_is_hinted_at(const char *text)
{
    static const char *const words[] = {"sec",  "second", "min",  "minute", "hr",
                                        "hour", "day",    "week", "month",  "year"};
    while (*text) {
        size_t letters = 0;
        while (isalpha((unsigned char)text[letters]))
            letters++;
        for (size_t i = 0; i < COUNT_OF(words); i++)
            if (is_word(text, letters, words[i]))
                return true;
        if (isdigit((unsigned char)*text))
            return true;
        text += MAX(letters, 1);
    }
    return false;
}
