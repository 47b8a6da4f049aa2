#include "client/bots/report/chart.h"

#include "client/bots/report/format.h"

#include <math.h>
#include <string.h>

enum { WIDTH = 540, HEIGHT = 200, LEFT = 44, RIGHT = 526, TOP = 8, BOTTOM = 176 };
enum { MOST_ROWS = 5, MOST_COLUMNS = 7 };

typedef struct Plot {
    FILE *out;
    const Chart *chart;
    const json_t *series;
    size_t count;
    double seconds, top; /* where the axes end */
    bool shown[CHART_MOST_LINES];
} Plot;

static double value_at(const Plot *plot, int line, size_t index)
{
    const Chart *chart = plot->chart;
    double value = field_number(json_array_get(plot->series, index), chart->lines[line].path);
    return chart->divisor > 0 ? value / chart->divisor : value;
}

static double seconds_at(const Plot *plot, size_t index)
{
    return field_number(json_array_get(plot->series, index), "at_seconds");
}

static double x_of(const Plot *plot, double seconds)
{
    return LEFT + (RIGHT - LEFT) * fmin(seconds / plot->seconds, 1);
}

static double y_of(const Plot *plot, double value)
{
    return BOTTOM - (BOTTOM - TOP) * value / plot->top;
}

/* The least of 1, 2, 5, 10, 20 and so on, or their tenths, that is at least `least`. */
static double round_step(double least)
{
    double power = pow(10, floor(log10(least)));
    double digit = least / power;
    return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

static double clock_step(double least)
{
    static const double steps[] = {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800};
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (steps[i] >= least)
            return steps[i];
    return 3600 * round_step(fmax(least / 3600, 1));
}

/* Gives the largest value, or NAN if there is none. */
static double measure_extent(Plot *plot)
{
    double largest = NAN;
    for (int line = 0; line < CHART_MOST_LINES && plot->chart->lines[line].path; line++) {
        for (size_t i = 0; i < plot->count; i++) {
            double value = value_at(plot, line, i);
            plot->shown[line] = plot->shown[line] || !isnan(value);
            largest = fmax(largest, value);
        }
    }
    return largest;
}

static void draw_band(const Plot *plot, const char *kind, double from, double until)
{
    double left = x_of(plot, from);
    fprintf(plot->out, "<rect class='%s' x='%.1f' y='%d' width='%.1f' height='%d'", kind, left, TOP,
            fmax(x_of(plot, until) - left, 0), BOTTOM - TOP);
}

static void draw_ramps(const Plot *plot, const json_t *stages)
{
    double from = 0;
    for (size_t i = 0; i < json_array_size(stages); i++) {
        const json_t *stage = json_array_get(stages, i);
        double began = field_number(stage, "hold_began_seconds");
        draw_band(plot, "ramp", from, began);
        fputs("/>", plot->out);
        from = began + field_number(stage, "duration_seconds");
    }
}

static void draw_axes(const Plot *plot, double step)
{
    for (long row = 0; row <= lround(plot->top / step); row++) {
        double value = (double)row * step, y = y_of(plot, value);
        fprintf(plot->out,
                "<path class='grid' d='M%d %.1fH%d'/><text x='%d' y='%.1f' text-anchor='end'>",
                LEFT, y, RIGHT, LEFT - 6, y + 4);
        if (step >= 1)
            fprintf(plot->out, "%s</text>", format_count(value).text);
        else
            fprintf(plot->out, "%g</text>", value);
    }
    double every = clock_step(plot->seconds / MOST_COLUMNS);
    for (int column = 0; column * every <= plot->seconds; column++)
        fprintf(plot->out, "<text x='%.1f' y='%d' text-anchor='middle'>%s</text>",
                x_of(plot, column * every), HEIGHT - 6, format_clock(column * every).text);
}

static void print_points(const Plot *plot, int line, size_t from, size_t until)
{
    for (size_t i = from; i < until; i++)
        fprintf(plot->out, " %.1f %.1f", x_of(plot, seconds_at(plot, i)),
                y_of(plot, value_at(plot, line, i)));
}

static void draw_stretch(const Plot *plot, int line, size_t from, size_t until)
{
    if (line == 0) {
        fprintf(plot->out, "<path class='area c0' d='M%.1f %d", x_of(plot, seconds_at(plot, from)),
                BOTTOM);
        print_points(plot, line, from, until);
        fprintf(plot->out, "V%dZ'/>", BOTTOM);
    }
    fprintf(plot->out, "<path class='line c%d' d='M", line);
    print_points(plot, line, from, until);
    /* A stroke of no length still has round ends, so a lone point shows as a dot. */
    fputs("h0'/>\n", plot->out);
}

/* A line breaks where there is no figure, as when a frozen server answers nothing. */
static void draw_line(const Plot *plot, int line)
{
    size_t from = 0;
    for (size_t i = 0; i <= plot->count; i++) {
        if (i < plot->count && !isnan(value_at(plot, line, i)))
            continue;
        if (i > from)
            draw_stretch(plot, line, from, i);
        from = i + 1;
    }
}

static void draw_tips(const Plot *plot)
{
    for (size_t i = 0; i < plot->count; i++) {
        double at = seconds_at(plot, i);
        double before = i > 0 ? seconds_at(plot, i - 1) : 0;
        double after = i + 1 < plot->count ? seconds_at(plot, i + 1) : at;
        draw_band(plot, "tip", (before + at) / 2, (at + after) / 2);
        fprintf(plot->out, "><title>%s", format_clock(at).text);
        for (int line = 0; line < CHART_MOST_LINES; line++)
            if (plot->shown[line])
                fprintf(plot->out, "\n%s: %s", plot->chart->lines[line].label,
                        format_figure(value_at(plot, line, i)).text);
        fputs("</title></rect>", plot->out);
    }
}

static void draw_caption(const Plot *plot)
{
    const Chart *chart = plot->chart;
    fprintf(plot->out, "<figcaption><h2>%s <small>%s</small></h2>", chart->title, chart->unit);
    for (int line = 0; line < CHART_MOST_LINES; line++)
        if (plot->shown[line])
            fprintf(plot->out, "<span><i class='c%d'></i>%s</span>", line,
                    chart->lines[line].label);
    fputs("</figcaption>\n", plot->out);
}

/* The last points fall to nothing only because the bots leave. */
static size_t count_before_leaving(const json_t *series)
{
    size_t count = json_array_size(series);
    while (count > 1 &&
           strcmp(field_text(json_array_get(series, count - 1), "phase"), "leave") == 0)
        count--;
    return count;
}

void chart_draw(FILE *out, const Chart *chart, const json_t *report)
{
    Plot plot = {.out = out, .chart = chart, .series = field(report, "series")};
    plot.count = count_before_leaving(plot.series);
    double largest = measure_extent(&plot);
    if (isnan(largest))
        return;
    largest = largest > 0 ? largest * 1.02 : 1;
    double step = round_step(largest / MOST_ROWS);
    plot.top = step * ceil(largest / step);
    plot.seconds = fmax(seconds_at(&plot, plot.count - 1), 1);

    fputs("<figure>", out);
    draw_caption(&plot);
    fprintf(out, "<svg viewBox='0 0 %d %d' role='img' aria-label='%s over time'>", WIDTH, HEIGHT,
            chart->title);
    draw_ramps(&plot, field(report, "stages"));
    draw_axes(&plot, step);
    for (int line = CHART_MOST_LINES; line-- > 0;)
        if (plot.shown[line])
            draw_line(&plot, line);
    draw_tips(&plot);
    fputs("</svg></figure>\n", out);
}
