#include "client/game/hud/campaign/draw.h"
#include "client/game/hud/draw.h"
#include "client/game/hud/hint.h"

static void draw_followed(const FrameView *frame, Pixel at, TextStyle line)
{
    const Member *followed = room_state_member(frame->room, frame->camera->followed);
    line.colour = followed ? member_colour(frame, frame->camera->followed) : palette.faint_text;
    if (followed)
        font_print(frame->font, at, line, "Following %s", followed->name);
    else
        font_print(frame->font, at, line, "Following nobody");
}

void draw_spectator(const FrameView *frame)
{
    Area panel = frame->layout.notice;
    bool touch = frame->layout.viewport.touch;
    draw_panel(frame->canvas, panel, 0.9);
    Pixel at = {area_centre(panel).x, area_centre(panel).y - 18};
    TextStyle title = {.size = 20, .colour = palette.notice, .align = ALIGN_CENTRE, .pixel = true};
    TextStyle line = {.size = 14,
                      .colour = palette.text,
                      .align = ALIGN_CENTRE,
                      .max_width = (int)panel.width - 24};
    font_print(frame->font, at, title, "%s", frame->own.exists ? "YOU ARE DOWN" : "SPECTATING");
    at.y += 20;
    bool can_be_revived = frame->own.exists && frame->room->campaign.exists;
    if (can_be_revived)
        draw_revival(frame, at, line);
    else if (frame->own.exists)
        font_print(frame->font, at, line, "Back at the next wave in %d s", countdown_of(frame));
    else
        font_print(frame->font, at, line, "You are only watching");

    at.y += 21;
    if (!can_be_revived)
        draw_followed(frame, at, line);

    bool followed = room_state_member(frame->room, frame->camera->followed);
    line.size = 12;
    line.colour = palette.faint_text;
    font_print(frame->font, pixel_offset(at, 0, 20), line, "%s: %s    %s: look around",
               touch ? "Tap" : frame_view_prompt(frame, INPUT_BOLT).text,
               followed ? "next player" : "follow a player",
               touch ? "Drag" : hint_step_prompt(frame).text);
}
