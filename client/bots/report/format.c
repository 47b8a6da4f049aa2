#include "client/bots/report/format.h"

#include <math.h>
#include <stdio.h>

static const FigureText nothing = {"-"};

FigureText format_count(double count)
{
    if (isnan(count))
        return nothing;
    char digits[21];
    int length = snprintf(digits, sizeof digits, "%.0f", fmin(fabs(count), 1e19));
    FigureText formatted = {0};
    char *to = formatted.text;
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            *to++ = ',';
        *to++ = digits[i];
    }
    return formatted;
}

FigureText format_figure(double figure)
{
    if (isnan(figure) || figure >= 99.95 || figure == 0)
        return format_count(figure);
    FigureText formatted;
    snprintf(formatted.text, sizeof formatted.text, "%.*f", figure < 9.995 ? 2 : 1, figure);
    return formatted;
}

FigureText format_bytes(double bytes)
{
    static const char *const units[] = {"B", "kB", "MB", "GB", "TB"};
    if (isnan(bytes))
        return nothing;
    size_t unit = 0;
    for (; bytes >= 999.5 && unit + 1 < COUNT_OF(units); unit++)
        bytes /= 1000;
    FigureText formatted;
    snprintf(formatted.text, sizeof formatted.text, "%.24s %.2s",
             (unit ? format_figure(bytes) : format_count(bytes)).text, units[unit]);
    return formatted;
}

FigureText format_clock(double seconds)
{
    if (isnan(seconds))
        return nothing;
    int whole = (int)lround(fmin(fmax(seconds, 0), INT32_MAX));
    FigureText formatted;
    if (whole >= 3600)
        snprintf(formatted.text, sizeof formatted.text, "%d:%02d:%02d", whole / 3600,
                 whole / 60 % 60, whole % 60);
    else
        snprintf(formatted.text, sizeof formatted.text, "%d:%02d", whole / 60, whole % 60);
    return formatted;
}
