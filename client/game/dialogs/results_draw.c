#include "client/game/dialogs/parts.h"
#include "client/game/dialogs/results.h"
#include "client/game/unicode/bidi.h"
#include "client/game/view/campaign_view.h"
#include "client/game/view/community_view.h"
#include "client/game/view/hud_style.h"

#include <math.h>

static void draw_verdict(const Dialog *dialog, Pixel at, TextStyle style)
{
    const FrameView *frame = dialog->frame;
    Problem verdict = best_keeper_verdict(dialog->bests, &frame->room->campaign.status);
    bool is_new = dialog->bests->credit == CREDIT_NEW_BEST && !dialog->bests->problem.text[0];
    style.colour = is_new ? palette.flame : palette.faint_text;
    font_print(frame->font, at, style, "%s", verdict.text);
    double reach = font_width(frame->font, style, "%s", verdict.text) / 2 + 16;
    for (int side = -1; is_new && side <= 1; side += 2)
        atlas_draw(dialog->atlas, SPRITE_AWARD_ICON,
                   pixel_offset(at, side * reach, -font_line_height(style) / 2),
                   (Pose){.scale = frame->layout.compact ? 1 : 2});
}

static void draw_heading(const Dialog *dialog, Area area)
{
    const FrameView *frame = dialog->frame;
    const CampaignStatus *run = &frame->room->campaign.status;
    uint32_t wave = frame->room->round.wave;
    bool compact = frame->layout.compact;
    Pixel at = {area_centre(area).x, area.y + (compact ? 23 : 48)};
    TextStyle title = {compact ? 20 : 50, run->won ? palette.flame : palette.patroller,
                       ALIGN_CENTRE, .pixel = true};
    if (!run->won)
        font_print(frame->font, at, title, "FELL ON WAVE %u", wave);
    else if (wave > CAMPAIGN_WAVES)
        font_print(frame->font, at, title, "WON, AND ON TO WAVE %u", wave);
    else
        font_print(frame->font, at, title, "VICTORY!");

    TextStyle line = {compact ? 13 : 17, palette.text, ALIGN_CENTRE, .max_width = (int)area.width};
    at.y += compact ? 17 : 22;
    font_print(frame->font, at, line, "%s on %s, time %u:%02u", run->day ? "Daily run" : "Campaign",
               difficulty_titles[run->difficulty], run->seconds / 60, run->seconds % 60);
    if (!frame->is_replay)
        draw_verdict(dialog, pixel_offset(at, 0, compact ? 18 : 24), line);
}

static void draw_award(const Dialog *dialog, const Award *award, Area area)
{
    const FrameView *frame = dialog->frame;
    bool large = area.height >= 48;
    draw_plate(frame->canvas, area, colour_between(palette.outline, palette.notice, 0.1),
               colour_between(palette.outline, palette.notice, 0.4));
    double indent = large ? 42 : 24;
    atlas_draw(dialog->atlas, SPRITE_AWARD_ICON,
               (Pixel){area.x + indent / 2 + 1, area_centre(area).y},
               (Pose){.scale = large ? 2 : 1});
    Area line = {area.x + indent, area.y + (large ? 6 : 2), area.width - indent - 6, 0};
    line.height = area.height / 2 - (line.y - area.y);
    print_within(frame->font, line, (TextStyle){.size = large ? 15 : 12, .colour = palette.text},
                 award->title);
    line.y += line.height;
    Problem text;
    problem_set(&text, BIDI_ISOLATED ": %s", room_state_member(frame->room, award->number)->name,
                award->reason);
    print_within(
        frame->font, line,
        (TextStyle){.size = large ? 13 : 11, .colour = member_colour(frame, award->number)},
        text.text);
}

static void draw_awards(const Dialog *dialog, const ResultsLayout *layout)
{
    size_t columns = layout->award_columns, rows = (layout->awards_shown + columns - 1) / columns;
    Area area = layout->awards;
    double gap = area.y - layout->panel.y - layout->panel.height;
    double width = fmin((area.width + gap) / (double)columns, 300);
    double height = area.height / (double)MAX(rows, 1);
    area.x += (area.width + gap - width * (double)columns) / 2;
    for (size_t i = 0; i < layout->awards_shown; i++) {
        size_t row = i / columns;
        draw_award(dialog, &layout->standings.awards[i],
                   (Area){area.x + (double)(i % columns) * width, area.y + (double)row * height,
                          width - gap, height - gap});
    }
}

static const char *note_of(const MenuItem *item)
{
    if (item->action == ACTION_OPEN_REPLAY_LINK)
        return "the replay";
    if (item->action != ACTION_VOTE)
        return item->action == ACTION_NEXT_PAGE ? "players" : "leaderboard";
    if (item->index == VOTE_GO_ON)
        return "endlessly";
    return item->index == VOTE_REMATCH ? "a new run" : "no vote";
}

static void draw_button(const Dialog *dialog, const Menu *menu, const MenuItem *item)
{
    const FrameView *frame = dialog->frame;
    Area area = item->area;
    bool chosen =
        item->action == ACTION_VOTE && campaign_own_build(frame->room)->vote == item->index;
    bool lit = item_is_lit(dialog, menu, item),
         urged = item->index > VOTE_ABSTAIN && !item->disabled;
    Colour fill = urged ? colour_between(palette.outline, palette.fire, lit ? 0.75 : 0.55)
                        : colour_between(palette.outline, palette.empty, lit ? 0.8 : 0.5);
    draw_plate(frame->canvas, area, fill,
               chosen ? palette.health
               : lit  ? palette.flame
                      : palette.empty);
    Pixel at = pixel_offset(area_centre(area), 0, 5);
    font_print(frame->font, at, (TextStyle){20, palette.text, ALIGN_CENTRE, .pixel = true}, "%s",
               item->label);
    font_print(frame->font, pixel_offset(at, 0, 13),
               (TextStyle){11, palette.text, ALIGN_CENTRE, .max_width = (int)area.width - 4}, "%s",
               chosen ? "your vote" : note_of(item));
    if (item->action == ACTION_VOTE && !item->disabled && area.width > 150)
        draw_number_cap(frame, (Pixel){area.x + 8, area_centre(area).y - 11},
                        (size_t)(item - menu->items) + 1);
    if (item->disabled && !chosen)
        canvas_fill(frame->canvas, area, colour_faded(palette.outline, 0.6));
}

static void draw_status(const Dialog *dialog, const Menu *menu, const ResultsLayout *layout)
{
    const FrameView *frame = dialog->frame;
    const Standings *standings = &layout->standings;
    size_t votes = 0;
    for (size_t i = 0; i < menu->count; i++)
        votes += menu->items[i].action == ACTION_VOTE && !menu->items[i].disabled;
    Problem how = votes ? dialog_instructions(dialog, votes, false, "Tap to vote") : (Problem){""},
            count;
    problem_set(&count, "%zu of %zu voted, %d s left",
                standings->count - standings->votes[VOTE_NONE], standings->count,
                countdown_of(frame));
    if (standings->count == 1)
        problem_set(&count, "%d s left", countdown_of(frame));
    Area area = layout->status;
    TextStyle style = {frame->layout.compact ? 12 : 14, palette.faint_text, .align = ALIGN_CENTRE};
    if (area.height >= TOUCH_TARGET) {
        area.height /= 2;
        print_within(frame->font, area, style, count.text);
        area.y += area.height;
        print_within(frame->font, area, style, how.text);
        return;
    }
    Problem both;
    problem_set(&both, "%s%s%s", count.text, votes ? ".    " : "", how.text);
    print_within(frame->font, area, style, both.text);
}

static void draw_standings(const Dialog *dialog, const ResultsLayout *layout)
{
    draw_heading(dialog, layout->heading);
    results_draw_table(dialog, layout);
    draw_awards(dialog, layout);
}

void results_draw_standings(const Dialog *dialog)
{
    ResultsLayout layout = results_layout_of(dialog);
    draw_standings(dialog, &layout);
}

void results_draw(const Dialog *dialog, const Menu *menu)
{
    ResultsLayout layout = results_layout_of(dialog);
    draw_standings(dialog, &layout);
    const FrameView *frame = dialog->frame;
    layout.record.y -= frame->layout.compact ? 2 : 5;
    print_within(
        frame->font, layout.record,
        (TextStyle){frame->layout.compact ? 13 : 16, palette.notice, .align = ALIGN_CENTRE},
        record_note(frame->room).text);
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++)
        draw_button(dialog, menu, item);
    draw_status(dialog, menu, &layout);
}
