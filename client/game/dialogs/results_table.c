#include "client/game/dialogs/parts.h"
#include "client/game/dialogs/results.h"
#include "client/game/hud/campaign/bullet_slot.h"
#include "client/game/view/hud_style.h"

#include <math.h>

enum { FIGURES = 3, LEAST_SLOT = 16 };

typedef struct Cells {
    Area icon, name, figures[FIGURES], build, vote;
} Cells;

static Area cut_right(Area *area, double width)
{
    area->width -= width;
    return (Area){area->x + area->width, area->y, width, area->height};
}

static Cells cells_of(Area row, bool two_lines, bool is_heading)
{
    Cells cells;
    bool roomy = row.width >= 880;
    row = area_around(area_centre(row), row.width - 8, row.height);
    if (two_lines) {
        double top = is_heading ? row.height : 21;
        cells.build = (Area){row.x, row.y + top, row.width, row.height - top};
        cells.vote = cut_right(&cells.build, 66);
        row.height = top;
    } else {
        cells.vote = cut_right(&row, roomy ? 84 : 66);
        cells.build = cut_right(&row, floor(row.width * (roomy ? 0.45 : 0.37)));
        row.width -= roomy ? 24 : 12;
    }
    for (int i = FIGURES; i-- > 0;)
        cells.figures[i] = cut_right(&row, roomy ? 84 : i == 1 ? 72 : 62);
    cells.name = cut_right(&row, row.width - (roomy ? 40 : 22));
    cells.icon = row;
    return cells;
}

/* If a host has allowed more bullets than fit, the plain ones are left out. */
static void draw_build(const Dialog *dialog, const Build *build, Area area)
{
    size_t fitting = (size_t)(area.width / LEAST_SLOT), shown = 0;
    double pitch = floor(fmin(area.width / (double)MAX(MIN(build->count, fitting), 1), 55));
    for (size_t i = 0; i < build->count && shown < fitting; i++) {
        if (build->count > fitting && !build->bullets[i])
            continue;
        double margin = area.height > 40 ? 4 : 1;
        Area slot = {area.x + (double)shown++ * pitch, area.y + margin,
                     pitch - (pitch > 50 ? 6 : 2), area.height - 2 * margin};
        canvas_fill(dialog->frame->canvas, slot, palette.outline);
        if (pitch > 50)
            canvas_frame(dialog->frame->canvas, slot, 1, palette.empty);
        /* A plain bullet is faint, so that the upgrades stand out. */
        if (build->bullets[i])
            draw_bullet_upgrades(dialog->frame->canvas, dialog->atlas, slot, build->bullets[i]);
        else
            atlas_draw(dialog->atlas, SPRITE_BULLET_EMPTY, area_centre(slot),
                       (Pose){.scale = slot.height >= 30 ? 2 : 1});
    }
}

static void draw_row(const Dialog *dialog, uint32_t number, Cells cells)
{
    static const char *const votes[VOTE_COUNT] = {[VOTE_NONE] = "-",
                                                  [VOTE_ABSTAIN] = "pass",
                                                  [VOTE_REMATCH] = "rematch",
                                                  [VOTE_GO_ON] = "go on"};
    const FrameView *frame = dialog->frame;
    const Build *build = campaign_state_build(&frame->room->campaign, number);
    uint32_t colour = room_state_colour(frame->room, number);
    bool large = cells.icon.width >= 32 && cells.icon.height >= 32;
    if (palette.colour_blind)
        emblem_draw_player(frame->canvas, area_centre(cells.icon), 2 * EMBLEM_DOTS, colour, 1);
    else
        atlas_draw(dialog->atlas, SPRITE_PLAYER_FRONT, area_centre(cells.icon),
                   (Pose){.player = colour, .scale = large ? 2 : 1});
    int size = large ? 17 : 14;
    print_within(frame->font, cells.name,
                 (TextStyle){.size = size, .colour = member_colour(frame, number)},
                 room_state_member(frame->room, number)->name);
    uint32_t figures[FIGURES] = {build->tallies.damage, tallies_accuracy_percent(&build->tallies),
                                 build->tallies.revives};
    for (int i = 0; i < FIGURES; i++) {
        Problem text;
        problem_set(&text, "%u%s", figures[i], i == 1 ? "%" : "");
        print_within(frame->font, cells.figures[i],
                     (TextStyle){size, palette.text, .align = ALIGN_RIGHT}, text.text);
    }
    draw_build(dialog, build, cells.build);
    if (frame->is_replay)
        return;
    print_within(frame->font, cells.vote,
                 (TextStyle){size - 2,
                             build->vote > VOTE_ABSTAIN ? palette.health : palette.faint_text,
                             .align = ALIGN_RIGHT},
                 votes[build->vote]);
}

static void draw_headings(const FrameView *frame, const ResultsLayout *layout)
{
    static const char *const figures[FIGURES] = {"Damage", "Accuracy", "Revives"};
    Cells cells = cells_of(layout->headings, layout->has_two_lines, true);
    TextStyle style = {.size = layout->headings.height > 24 ? 13 : 11,
                       .colour = palette.faint_text};
    Problem players = {"Player"};
    if (layout->end - layout->first < layout->standings.count)
        problem_set(&players, "%zu to %zu of %zu", layout->first + 1, layout->end,
                    layout->standings.count);
    print_within(frame->font, cells.name, style, players.text);
    if (!layout->has_two_lines)
        print_within(frame->font, cells.build, style, "Build");
    style.align = ALIGN_RIGHT;
    for (int i = 0; i < FIGURES; i++)
        print_within(frame->font, cells.figures[i], style, figures[i]);
    if (!layout->has_two_lines && !frame->is_replay)
        print_within(frame->font, cells.vote, style, "Vote");
}

void results_draw_table(const Dialog *dialog, const ResultsLayout *layout)
{
    const FrameView *frame = dialog->frame;
    draw_plate(frame->canvas, layout->panel, colour_between(palette.outline, palette.empty, 0.18),
               palette.empty);
    draw_headings(frame, layout);
    Area row = layout->first_row;
    for (size_t place = layout->first; place < layout->end; place++) {
        uint32_t number = layout->standings.numbers[place];
        bool own = number == frame->room->own_number;
        if (own || place % 2 == 0)
            canvas_fill(frame->canvas, row, colour_faded(palette.empty, own ? 0.65 : 0.22));
        draw_row(dialog, number, cells_of(row, layout->has_two_lines, false));
        if (own && layout->standings.count > 1)
            canvas_frame(frame->canvas, row, 1, palette.notice);
        row.y += row.height;
    }
}
