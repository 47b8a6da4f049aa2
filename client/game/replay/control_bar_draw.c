#include "client/game/dialogs/parts.h"
#include "client/game/gfx/shapes.h"
#include "client/game/replay/control_bar.h"
#include "client/game/replay/timeline.h"
#include "client/game/unicode/bidi.h"
#include "client/game/view/hud_style.h"

#include <math.h>

static void draw_stroke(const Canvas *canvas, Pixel centre, double offset, double width)
{
    canvas_fill(canvas, area_around(pixel_offset(centre, offset, 0), width, 14), palette.text);
}

static void draw_camera_label(const ControlBarView *view, Area area, Pixel at)
{
    const FrameView *frame = view->frame;
    uint32_t followed = frame->camera->followed;
    const Member *member = followed ? room_state_member(frame->room, followed) : NULL;
    TextStyle style = {14, member ? member_colour(frame, followed) : palette.text,
                       .align = ALIGN_CENTRE};
    area = area_around(at, area.width - 12, 20);
    if (member) {
        atlas_draw(view->atlas, SPRITE_PLAYER_FRONT, (Pixel){area.x + 8, at.y},
                   (Pose){.player = room_state_colour(frame->room, followed), .scale = 1});
        area.x += 18;
        area.width -= 18;
    }
    print_within(frame->font, area, style, member ? member->name : "Free camera");
}

static void draw_icon(const ControlBarView *view, const MenuItem *item, Pixel at)
{
    const Canvas *canvas = view->frame->canvas;
    int way = item->index == VIEWER_PREVIOUS_MARK || item->index == VIEWER_STEP_BACK ? -1 : 1;
    switch ((ViewerCommand)item->index) {
    case VIEWER_PAUSE:
        if (view->playhead->is_paused || playhead_has_ended(view->playhead)) {
            shape_triangle(canvas, at, 18, 1, palette.text);
        } else {
            draw_stroke(canvas, at, -4, 4);
            draw_stroke(canvas, at, 4, 4);
        }
        break;
    case VIEWER_PREVIOUS_MARK:
    case VIEWER_NEXT_MARK:
        shape_triangle(canvas, pixel_offset(at, -6 * way, 0), 14, way, palette.text);
        shape_triangle(canvas, pixel_offset(at, 2 * way, 0), 14, way, palette.text);
        draw_stroke(canvas, at, 8 * way, 2);
        break;
    case VIEWER_STEP_BACK:
    case VIEWER_STEP_ON:
        draw_stroke(canvas, at, -5 * way, 2);
        shape_triangle(canvas, pixel_offset(at, 3 * way, 0), 14, way, palette.text);
        break;
    case VIEWER_SLOWER:
    case VIEWER_FASTER:
        canvas_fill(canvas, area_around(at, 14, 4), palette.text);
        if (item->index == VIEWER_FASTER)
            draw_stroke(canvas, at, 0, 4);
        break;
    case VIEWER_NEXT_PLAYER:
        draw_camera_label(view, item->area, at);
        break;
    default:
        atlas_draw(view->atlas, item->index == VIEWER_MENU ? SPRITE_MENU_ICON : SPRITE_SCORES_ICON,
                   at, (Pose){0});
        break;
    }
}

static void draw_button(const ControlBarView *view, const DrawContext *context,
                        const MenuItem *item)
{
    bool hovered = item == menu_hovered(view->menu), urged = item->index == VIEWER_PAUSE;
    bool is_on = item->index == VIEWER_SCORES && view->frame->shows_scoreboard;
    Colour fill =
        colour_between(palette.outline, urged ? palette.fire : palette.empty, hovered ? 0.8 : 0.55);
    draw_plate(context->canvas, item->area, fill,
               is_on     ? palette.flame
               : hovered ? palette.faint_text
                         : palette.empty);
    Prompt prompt = viewer_command_prompt((ViewerCommand)item->index, context->device);
    Area area = item->area;
    draw_icon(view, item, pixel_offset(area_centre(area), 0, prompt.text[0] ? -6 : 0));
    bool is_a_dot = prompt.text[0] && !prompt.text[1] && SDL_ispunct(prompt.text[0]);
    print_within(context->font, (Area){area.x, area.y + (is_a_dot ? 22 : 28), area.width, 13},
                 (TextStyle){is_a_dot ? 18 : 11, urged ? palette.text : palette.faint_text,
                             .align = ALIGN_CENTRE},
                 prompt.text);
}

static Problem describe_replay(const ControlBarView *view)
{
    const ReplayInfo *info = &playback_reader(view->playhead->playback)->info;
    const Member *viewer = info->viewer ? room_state_member(view->frame->room, info->viewer) : NULL;
    CalendarText day = day_format(info->started / DAY_SECONDS);
    Problem text;
    if (viewer)
        problem_set(&text, "Recorded by " BIDI_ISOLATED " on " BIDI_ISOLATED ", %s", viewer->name,
                    info->server, day.text);
    else
        problem_set(&text, BIDI_ISOLATED " on " BIDI_ISOLATED ", %s",
                    info->title[0] ? info->title : "A round", info->server, day.text);
    return text;
}

static void draw_caption(const ControlBarView *view, const DrawContext *context)
{
    const Playback *playback = view->playhead->playback;
    const MenuItem *item = menu_hovered(view->menu);
    Area area = view->bar->caption;
    TextStyle style = {13, palette.text, .align = ALIGN_CENTRE};
    double x = item ? view->menu->cursor.x : area_centre(area).x;
    Problem text;
    if (item && item->index == VIEWER_NOTHING) {
        text = timeline_describe(item->area, playback, x);
    } else if (item) {
        problem_set(&text, "%s", item->label);
        x = area_centre(item->area).x;
    } else if (playback_fault(playback)) {
        problem_set(&text, "This replay is cut short: %s.", playback_fault(playback));
        style.colour = palette.notice;
    } else {
        text = describe_replay(view);
        style.colour = palette.faint_text;
    }
    double width = fmin(font_width(context->font, style, "%s", text.text) + 16, area.width);
    area.x = CLAMP(x - width / 2, area.x, area.x + area.width - width);
    area.width = width;
    canvas_fill(context->canvas, area, colour_faded(palette.outline, 0.85));
    print_within(context->font, area, style, text.text);
}

static void draw_clock(const ControlBarView *view, const DrawContext *context)
{
    CalendarText time = timeline_format(playhead_time(view->playhead));
    CalendarText length = timeline_format(playback_length(view->playhead->playback));
    Area area = view->bar->clock;
    TextStyle style = {14, palette.text, .align = ALIGN_CENTRE};
    Problem both;
    problem_set(&both, "%s / %s", time.text, length.text);
    if (font_width(context->font, style, "%s", both.text) <= area.width) {
        print_within(context->font, area, style, both.text);
        return;
    }
    style.size = 12;
    print_within(context->font, (Area){area.x, area.y + 6, area.width, 16}, style, time.text);
    style.colour = palette.faint_text;
    print_within(context->font, (Area){area.x, area.y + 22, area.width, 16}, style, length.text);
}

static void draw_speed(const ControlBarView *view, const DrawContext *context)
{
    int level = view->playhead->speed_level;
    Problem text;
    problem_set(&text, "%s%dx", level < 0 ? "1/" : "", 1 << abs(level));
    print_within(context->font, view->bar->speed,
                 (TextStyle){16, level ? palette.notice : palette.text, .align = ALIGN_CENTRE},
                 text.text);
}

/* Names the marks, and whatever has no button. */
static void draw_hints(Area area, const DrawContext *context)
{
    static const char *const marks[MARK_KINDS] = {"wave", "boss", "down"};
    enum { ENTRY_WIDTH = 58 };
    TextStyle style = {.size = 12, .colour = palette.faint_text};
    for (ReplayMarkKind kind = 0; kind < MARK_KINDS; kind++) {
        timeline_draw_mark(context->canvas, kind, (Pixel){area.x + 7, area_centre(area).y});
        print_within(context->font, (Area){area.x + 16, area.y, ENTRY_WIDTH - 18, area.height},
                     style, marks[kind]);
        area.x += ENTRY_WIDTH;
        area.width -= ENTRY_WIDTH;
    }
    InputDevice device = context->device;
    Problem look = {"Stick"}, text;
    if (!device_is_pad(device))
        problem_set(&look, "%s%s%s%s or drag", viewer_command_prompt(VIEWER_PAN_UP, device).text,
                    viewer_command_prompt(VIEWER_PAN_LEFT, device).text,
                    viewer_command_prompt(VIEWER_PAN_DOWN, device).text,
                    viewer_command_prompt(VIEWER_PAN_RIGHT, device).text);
    problem_set(&text, "Left, right: %d s      %s: look around      %s: hide these controls",
                VIEWER_SKIP_SECONDS, look.text,
                viewer_command_prompt(VIEWER_HIDE_CONTROLS, device).text);
    style.align = ALIGN_RIGHT;
    print_within(context->font, area, style, text.text);
}

void control_bar_draw(const ControlBarView *view, const DrawContext *context)
{
    const ControlBar *bar = view->bar;
    const Playback *playback = view->playhead->playback;
    if (bar->panel.width <= 0) {
        Area line = bar->whole;
        canvas_fill(context->canvas, line, palette.empty);
        line.width *= playhead_time(view->playhead) / fmax(playback_length(playback), 1);
        canvas_fill(context->canvas, line, palette.fire);
        return;
    }
    draw_panel(context->canvas, bar->panel, 1);
    draw_caption(view, context);
    draw_clock(view, context);
    timeline_draw(context->canvas, bar->timeline, playback, playhead_time(view->playhead));
    draw_speed(view, context);
    for (size_t i = 0; i < view->menu->count; i++)
        if (view->menu->items[i].index != VIEWER_NOTHING)
            draw_button(view, context, &view->menu->items[i]);
    if (bar->hints.width > 0)
        draw_hints(bar->hints, context);
}
