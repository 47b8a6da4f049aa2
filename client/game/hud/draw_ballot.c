#include "client/game/hud/draw.h"
#include "client/game/view/community_view.h"

#include <math.h>

enum { PADDING = 10 };

static Problem count_of(const BallotStatus *ballot)
{
    Problem text;
    if (ballot->stage == BALLOT_OPEN)
        problem_set(&text, "%u yes, %u no of %u", ballot->yes, ballot->no, ballot->voters);
    else
        problem_set(&text, "%s: %u yes, %u no",
                    ballot->stage == BALLOT_PASSED ? "Passed" : "Failed", ballot->yes, ballot->no);
    return text;
}

/* It is empty if there is nothing to answer, or there are buttons for that. */
static Problem keys_of(const FrameView *frame)
{
    Prompt yes = frame_view_prompt(frame, INPUT_VOTE_YES);
    Prompt no = frame_view_prompt(frame, INPUT_VOTE_NO);
    Problem text = {""};
    if (!community_state_awaits_vote(&frame->room->community, frame->now))
        return text;
    if (yes.text[0] && no.text[0])
        problem_set(&text, "%s: yes    %s: no", yes.text, no.text);
    else if (frame->device != DEVICE_TOUCH || frame->layout.ballot.height < TOUCH_TARGET)
        problem_set(&text, "Vote in the menu");
    return text;
}

/* A long name is cut short, and the words around it are not. */
static void draw_question(const FrameView *frame, const CommunityNews *news, Pixel at,
                          TextStyle style)
{
    static const char opening[] = "Vote out ";
    if (news->ballot.stage == BALLOT_OPEN) {
        TextStyle timer = {style.size, palette.faint_text, .align = ALIGN_RIGHT};
        int seconds = (int)ceil((double)MAX(news->ballot_ends - frame->now, 0) / SECOND);
        font_print(frame->font, pixel_offset(at, style.max_width, 0), timer, "%d s", seconds);
        style.max_width -= (int)font_width(frame->font, timer, "00 s") + PADDING;
    }
    double indent = font_width(frame->font, style, opening);
    font_print(frame->font, at, style, opening);
    style.colour = palette.flame;
    style.max_width = MAX(style.max_width - (int)indent, 1);
    font_print(frame->font, pixel_offset(at, indent, 0), style, "%s?", news->ballot.target);
}

static void draw_answer(const FrameView *frame, TouchButton button, const char *label)
{
    Area area = frame->layout.buttons[button];
    if (area.width <= 0)
        return;
    draw_panel(frame->canvas, area, 1);
    if (frame->touch.pressed == button)
        canvas_fill(frame->canvas, area, colour_faded(palette.text, 0.3));
    font_print(frame->font, pixel_offset(area_centre(area), 0, 12),
               (TextStyle){20, palette.text, ALIGN_CENTRE, .pixel = true}, "%s", label);
}

void draw_ballot(const FrameView *frame)
{
    const CommunityNews *news = community_state_news(&frame->room->community);
    Area area = frame->layout.ballot, yes = frame->layout.buttons[TOUCH_VOTE_YES];
    draw_panel(frame->canvas, area, frame->shows_scoreboard ? 1 : 0.85);
    canvas_frame(frame->canvas, area, 2, palette.notice);
    double left = area.x + PADDING, right = area.x + area.width - PADDING;
    double end = yes.width > 0 ? yes.x - PADDING : right;
    TextStyle style = {14, palette.text, .max_width = (int)(end - left)};
    Problem count = count_of(&news->ballot), keys = keys_of(frame);
    if (area.height >= BALLOT_CARD_HEIGHT) {
        draw_question(frame, news, (Pixel){left, area.y + 29},
                      (TextStyle){16, palette.text, .max_width = (int)(right - left)});
        font_print(frame->font, (Pixel){left, area.y + 54}, style, "%s", count.text);
        style.colour = keys.text[0] ? palette.notice : palette.faint_text;
        if (keys.text[0])
            font_print(frame->font, (Pixel){left, area.y + 75}, style, "%s", keys.text);
        else
            font_print(frame->font, (Pixel){left, area.y + 75}, style, "Called by %s",
                       news->ballot.caller);
    } else {
        bool stacks = area.height >= TOUCH_TARGET;
        style.size = 13;
        Pixel at = {left, area.y + 22};
        if (!stacks)
            style.max_width /= 2;
        draw_question(frame, news, at, style);
        at = stacks ? pixel_offset(at, 0, 20) : pixel_offset(at, style.max_width + 2 * PADDING, 0);
        style.max_width = (int)(end - at.x);
        font_print(frame->font, at, style, "%s    %s", count.text, keys.text);
    }
    draw_answer(frame, TOUCH_VOTE_YES, "YES");
    draw_answer(frame, TOUCH_VOTE_NO, "NO");
}
