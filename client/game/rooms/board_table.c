#include "client/game/rooms/board_table.h"

#include "client/game/gfx/palette.h"
#include "common/base/calendar.h"

#include <math.h>
#include <stdio.h>

enum { PADDING = 6, RANK_WIDTH = 20, NAME_GAP = 12, TAG_GAP = 4, LEAST_NAME_WIDTH = 72 };

typedef enum Figure { FIGURE_WAVE, FIGURE_SCORE, FIGURE_TIME, FIGURE_DATE, FIGURE_COUNT } Figure;

static const struct {
    const char *heading;
    double share; /* of the width that the figures have */
} figures[FIGURE_COUNT] = {{"Wave", 0.22}, {"Score", 0.23}, {"Time", 0.2}, {"Date", 0.35}};

double board_table_row_height(Viewport viewport)
{
    if (viewport_is_narrow(viewport))
        return 42;
    return viewport_is_short(viewport) ? 25 : 34;
}

static int text_size(const DrawContext *context)
{
    return viewport_is_narrow(context->viewport) || viewport_is_short(context->viewport) ? 13 : 15;
}

static double names_left(Area row)
{
    return row.x + PADDING + RANK_WIDTH + NAME_GAP;
}

static Area figures_area(const DrawContext *context, Area row)
{
    double right = row.x + row.width - PADDING;
    double width =
        viewport_is_narrow(context->viewport) ? right - row.x : 23.0 * text_size(context);
    return (Area){right - width, row.y, width, row.height};
}

static Pixel baseline(Area area, double x, TextStyle style)
{
    return (Pixel){x, area.y + (area.height + font_line_height(style)) / 2};
}

static void print_figure(const DrawContext *context, Area area, Figure figure, TextStyle style,
                         const char *text)
{
    double right = area.x;
    for (Figure before = 0; before <= figure; before++)
        right += figures[before].share * area.width;
    style.align = ALIGN_RIGHT;
    style.max_width = (int)(figures[figure].share * area.width) - 2;
    font_print(context->font, baseline(area, right, style), style, "%s", text);
}

void board_table_draw_headings(const DrawContext *context, Area area)
{
    TextStyle style = {.size = 12, .colour = palette.faint_text};
    if (!viewport_is_narrow(context->viewport))
        font_print(context->font, baseline(area, names_left(area), style), style, "Team");
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        print_figure(context, figures_area(context, area), figure, style, figures[figure].heading);
}

static void draw_figures(const DrawContext *context, const BoardRow *row, Area area)
{
    bool won = row->outcome == OUTCOME_WON;
    TextStyle style = {.size = text_size(context), .colour = won ? palette.health : palette.text};
    char text[32];
    snprintf(text, sizeof text, "%s%u", won ? "won " : "", row->wave);
    print_figure(context, area, FIGURE_WAVE, style, text);
    style.colour = palette.notice;
    snprintf(text, sizeof text, "%u", row->score);
    print_figure(context, area, FIGURE_SCORE, style, text);
    style.colour = palette.text;
    snprintf(text, sizeof text, "%u:%02u", row->seconds / 60, row->seconds % 60);
    print_figure(context, area, FIGURE_TIME, style, text);
    style.colour = palette.faint_text;
    print_figure(context, area, FIGURE_DATE, style, day_format(row->day).text);
}

/* The players of a row, with the width that each would like. */
typedef struct TeamLine {
    const struct BoardPlayer *players[BOARD_NAMES];
    double widths[BOARD_NAMES];
    size_t shown;
    double tag_width, most_name_width;
    char rest[48]; /* about those who are not shown */
} TeamLine;

static const TextStyle tag_style = {.size = 11};

static const char *name_of(const struct BoardPlayer *player)
{
    return player->flags & BOARD_NAME_ERASED ? "(erased)" : player->name;
}

static double step_of(const TeamLine *line, size_t index)
{
    bool is_bot = line->players[index]->flags & BOARD_NAME_BOT;
    return fmin(line->widths[index], line->most_name_width) + NAME_GAP +
           (is_bot ? TAG_GAP + line->tag_width : 0);
}

static double width_of(Font *font, const TeamLine *line)
{
    double width = font_width(font, tag_style, "%s", line->rest);
    for (size_t i = 0; i < line->shown; i++)
        width += step_of(line, i);
    return width;
}

static void describe_rest(TeamLine *line, const BoardRow *row)
{
    uint32_t others = row->players - (uint32_t)line->shown, bots = row->bots;
    for (size_t i = 0; i < line->shown; i++)
        bots -= bots > 0 && (line->players[i]->flags & BOARD_NAME_BOT);
    line->rest[0] = '\0';
    if (others > 0 && bots > 0)
        snprintf(line->rest, sizeof line->rest, "+%u (%u bot%s)", others, bots,
                 bots > 1 ? "s" : "");
    else if (others > 0)
        snprintf(line->rest, sizeof line->rest, "+%u", others);
}

/* The player's own name comes first, so that it is never left out. Long names are cut short before
 * any name is left out. */
static TeamLine fit_team(Font *font, const BoardRow *row, TextStyle style, double width)
{
    TeamLine line = {.tag_width = font_width(font, tag_style, "bot") + 2 * TAG_GAP,
                     .most_name_width = LEAST_NAME_WIDTH};
    for (int own = BOARD_NAME_OWN; own >= 0; own -= BOARD_NAME_OWN)
        for (uint32_t i = 0; i < row->count; i++)
            if ((row->names[i].flags & BOARD_NAME_OWN) == own)
                line.players[line.shown++] = &row->names[i];
    for (size_t i = 0; i < line.shown; i++)
        line.widths[i] = ceil(font_width(font, style, "%s", name_of(line.players[i]))) + 1;
    describe_rest(&line, row);
    while (line.shown > 1 && width_of(font, &line) > width) {
        line.shown--;
        describe_rest(&line, row);
    }
    for (int halvings = 0; halvings < 7; halvings++) {
        double more = floor(ldexp(width, -halvings));
        line.most_name_width += more;
        if (width_of(font, &line) > width)
            line.most_name_width -= more;
    }
    return line;
}

static void draw_team(const DrawContext *context, const BoardRow *row, Area area)
{
    TextStyle style = {.size = text_size(context)}, tag = tag_style;
    TeamLine line = fit_team(context->font, row, style, area.width);
    tag.colour = palette.faint_text;
    style.max_width = (int)line.most_name_width;
    double x = area.x;
    for (size_t i = 0; i < line.shown; i++) {
        uint8_t flags = line.players[i]->flags;
        style.colour = flags & (BOARD_NAME_ERASED | BOARD_NAME_BOT) ? palette.faint_text
                       : flags & BOARD_NAME_OWN                     ? palette.flame
                                                                    : palette.text;
        Pixel at = baseline(area, x, style);
        font_print(context->font, at, style, "%s", name_of(line.players[i]));
        double width = fmin(line.widths[i], line.most_name_width);
        if (flags & BOARD_NAME_OWN)
            canvas_fill(context->canvas, (Area){x, at.y - 1, width, 1}, palette.flame);
        if (flags & BOARD_NAME_BOT) {
            Area plate = {x + width + TAG_GAP, area_centre(area).y - 7, line.tag_width, 15};
            canvas_fill(context->canvas, plate, palette.empty);
            font_print(context->font, baseline(area, plate.x + TAG_GAP, tag), tag, "bot");
        }
        x += step_of(&line, i);
    }
    font_print(context->font, baseline(area, x, tag), tag, "%s", line.rest);
}

static bool is_own(const BoardRow *row)
{
    for (uint32_t i = 0; i < row->count; i++)
        if (row->names[i].flags & BOARD_NAME_OWN)
            return true;
    return false;
}

void board_table_draw_row(const DrawContext *context, const BoardRow *row, Area area,
                          bool is_latest)
{
    area.height -= 2;
    canvas_fill(context->canvas, area,
                colour_between(palette.outline, palette.empty, is_own(row) ? 0.7 : 0.35));
    if (is_latest)
        canvas_frame(context->canvas, area, 1, palette.notice);
    TextStyle style = {text_size(context), palette.faint_text, .align = ALIGN_RIGHT};
    Area numbers = figures_area(context, area);
    Area team = {names_left(area), area.y, numbers.x - names_left(area), area.height};
    if (viewport_is_narrow(context->viewport)) {
        team.width = numbers.x + numbers.width - team.x;
        team.height = numbers.height = area.height / 2;
        numbers.y += team.height;
    }
    font_print(context->font, baseline(team, area.x + PADDING + RANK_WIDTH, style), style, "%u",
               row->rank);
    draw_team(context, row, team);
    draw_figures(context, row, numbers);
}
