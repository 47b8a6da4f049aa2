#include "client/game/hud/draw.h"
#include "client/game/hud/state/lag_diagnosis.h"

#include <math.h>

enum {
    TOP = 88,
    PADDING = 12,
    BAR_WIDTH = 2,
    GRAPH_X = HUD_MARGIN + 208,
    GRAPH_WIDTH = HISTORY_SLOTS * BAR_WIDTH,
    GRAPH_HEIGHT = 22,
    WIDTH = GRAPH_X + GRAPH_WIDTH + PADDING - HUD_MARGIN,
    ROW_HEIGHT = 26,
    HEADING_HEIGHT = 22,
    DIAGNOSIS_HEIGHT = 32,
};

typedef enum GraphStatistic {
    STATISTIC_MEAN,
    STATISTIC_WORST,
    STATISTIC_LOSS,
    STATISTIC_SUM,
    STATISTIC_KILOBYTES
} GraphStatistic;

static const struct DiagnosticGraph {
    const char *heading; /* of the group that it starts, or NULL */
    const char *label;
    NetMeasure measure;
    GraphStatistic statistic;
    double height; /* of the graph, in the measure's units, unless a bar needs more */
    double bad;    /* a bar above this is red; 0 if none is bad */
} graphs[] = {
    {"SERVER", "Tick time", MEASURE_TICK, STATISTIC_MEAN, 2, BAD_TICK_MS},
    {NULL, "Snapshot gap", MEASURE_GAP, STATISTIC_WORST, 150, BAD_GAP_MS},
    {"NETWORK", "Round trip", MEASURE_ROUND_TRIP, STATISTIC_MEAN, 100, BAD_ROUND_TRIP_MS},
    {NULL, "Loss", MEASURE_LOST, STATISTIC_LOSS, 3, 0.5},
    {NULL, "Received", MEASURE_BYTES_DOWN, STATISTIC_KILOBYTES, 1000, 0},
    {NULL, "Sent", MEASURE_BYTES_UP, STATISTIC_KILOBYTES, 1000, 0},
    {NULL, "Drawing delay", MEASURE_DRAW_DELAY, STATISTIC_MEAN, 200, 0},
    {NULL, "Corrections", MEASURE_CORRECTIONS, STATISTIC_SUM, 2, 0.5},
    {"THIS COMPUTER", "Frame time", MEASURE_FRAME, STATISTIC_MEAN, 50, BAD_FRAME_MS},
    {NULL, "Drawing time", MEASURE_BUILD, STATISTIC_MEAN, 16, BAD_FRAME_MS},
};

static void draw_statistic(Font *font, Pixel at, const NetHistory *history,
                           const struct DiagnosticGraph *graph)
{
    TextStyle style = {.size = 12, .colour = palette.text, .align = ALIGN_RIGHT};
    NetMeasure measure = graph->measure;
    double mean = net_history_mean(history, measure, SLOTS_PER_SECOND);
    /* The slot being filled would make a rate flicker. */
    double second = net_history_sum(history, measure, SLOTS_PER_SECOND + 1) -
                    net_history_at(history, measure, 0);
    switch (graph->statistic) {
    case STATISTIC_MEAN:
        font_print(font, at, style, "%.*f ms", mean < 1 ? 2 : mean < 10, mean);
        break;
    case STATISTIC_WORST:
        font_print(font, at, style, "%.0f ms",
                   net_history_worst(history, measure, DIAGNOSIS_SLOTS));
        break;
    case STATISTIC_LOSS:
        font_print(font, at, style, "%.1f%%", net_history_loss_percent(history, DIAGNOSIS_SLOTS));
        break;
    case STATISTIC_SUM:
        font_print(font, at, style, "%.0f", net_history_sum(history, measure, HISTORY_SLOTS));
        break;
    case STATISTIC_KILOBYTES:
        font_print(font, at, style, "%.1f kB/s", second / 1000);
        break;
    }
}

static void draw_bars(const Canvas *canvas, double top, const NetHistory *history,
                      const struct DiagnosticGraph *graph)
{
    canvas_fill(canvas, (Area){GRAPH_X, top, GRAPH_WIDTH, GRAPH_HEIGHT},
                colour_faded(palette.empty, 0.3));
    double most = fmax(graph->height, net_history_worst(history, graph->measure, HISTORY_SLOTS));
    Colour calm = colour_between(palette.empty, palette.health, 0.6);
    for (int age = 1; age < HISTORY_SLOTS; age++) {
        double value = net_history_at(history, graph->measure, age);
        double height = ceil(GRAPH_HEIGHT * value / most);
        Area bar = {GRAPH_X + GRAPH_WIDTH - age * BAR_WIDTH, top + GRAPH_HEIGHT - height, BAR_WIDTH,
                    height};
        canvas_fill(canvas, bar, graph->bad > 0 && value > graph->bad ? palette.fire : calm);
    }
}

static double panel_height(void)
{
    double height = DIAGNOSIS_HEIGHT + PADDING / 2.0;
    for (size_t i = 0; i < COUNT_OF(graphs); i++)
        height += ROW_HEIGHT + (graphs[i].heading ? HEADING_HEIGHT : 0);
    return height;
}

void draw_diagnostics(const FrameView *frame, const NetHistory *history)
{
    Font *font = frame->font;
    draw_panel(frame->canvas, (Area){HUD_MARGIN, TOP, WIDTH, panel_height()}, 1);
    LagDiagnosis diagnosis = lag_diagnosis_of(history);
    Pixel at = {HUD_MARGIN + PADDING, TOP + DIAGNOSIS_HEIGHT};
    TextStyle bold = {.size = 14,
                      .colour = diagnosis.cause == LAG_NONE ? palette.health : palette.fire,
                      .max_width = WIDTH - 2 * PADDING};
    TextStyle heading = {.size = 11, .colour = palette.notice};
    TextStyle label = {.size = 12, .colour = palette.faint_text};
    TextStyle axis = {.size = 11, .colour = palette.faint_text};
    font_print(font, pixel_offset(at, 0, -4), bold, "%s", diagnosis.text);
    font_print(font, (Pixel){GRAPH_X, at.y + 19}, axis, "%d s ago",
               HISTORY_SLOTS / SLOTS_PER_SECOND);
    axis.align = ALIGN_RIGHT;
    font_print(font, (Pixel){GRAPH_X + GRAPH_WIDTH, at.y + 19}, axis, "now");

    for (const struct DiagnosticGraph *graph = graphs; graph < graphs + COUNT_OF(graphs); graph++) {
        if (graph->heading) {
            at.y += HEADING_HEIGHT;
            font_print(font, pixel_offset(at, 0, -2), heading, "%s", graph->heading);
        }
        font_print(font, pixel_offset(at, 0, 19), label, "%s", graph->label);
        draw_statistic(font, (Pixel){GRAPH_X - 8, at.y + 19}, history, graph);
        draw_bars(frame->canvas, at.y, history, graph);
        at.y += ROW_HEIGHT;
    }
}
