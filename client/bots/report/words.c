#include "client/bots/report/words.h"

#include <math.h>
#include <stdio.h>

static const Words nothing = {"-"};

Words words_count(double count)
{
    if (isnan(count))
        return nothing;
    char digits[21];
    int length = snprintf(digits, sizeof digits, "%.0f", fmin(fabs(count), 1e19));
    Words words = {0};
    char *to = words.text;
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            *to++ = ',';
        *to++ = digits[i];
    }
    return words;
}

Words words_figure(double figure)
{
    if (isnan(figure) || figure >= 99.95 || figure == 0)
        return words_count(figure);
    Words words;
    snprintf(words.text, sizeof words.text, "%.*f", figure < 9.995 ? 2 : 1, figure);
    return words;
}

Words words_bytes(double bytes)
{
    static const char *const units[] = {"B", "kB", "MB", "GB", "TB"};
    if (isnan(bytes))
        return nothing;
    size_t unit = 0;
    for (; bytes >= 999.5 && unit + 1 < COUNT_OF(units); unit++)
        bytes /= 1000;
    Words words;
    snprintf(words.text, sizeof words.text, "%.24s %.2s",
             (unit ? words_figure(bytes) : words_count(bytes)).text, units[unit]);
    return words;
}

Words words_clock(double seconds)
{
    if (isnan(seconds))
        return nothing;
    int whole = (int)lround(seconds);
    Words words;
    if (whole >= 3600)
        snprintf(words.text, sizeof words.text, "%d:%02d:%02d", whole / 3600, whole / 60 % 60,
                 whole % 60);
    else
        snprintf(words.text, sizeof words.text, "%d:%02d", whole / 60, whole % 60);
    return words;
}
