#include "client/game/hud/draw.h"
#include "client/game/hud/hint.h"

enum { WIDTH = 440, HEIGHT = 108 };

void draw_spectator(const FrameView *frame)
{
    Area panel = {(CANVAS_WIDTH - WIDTH) / 2.0, CANVAS_HEIGHT - HUD_MARGIN - HEIGHT, WIDTH, HEIGHT};
    draw_panel(frame->canvas, panel, 0.9);
    Pixel at = {CANVAS_WIDTH / 2.0, panel.y + 36};
    TextStyle title = {.size = 20, .colour = palette.notice, .align = ALIGN_CENTRE, .pixel = true};
    TextStyle line = {
        .size = 14, .colour = palette.text, .align = ALIGN_CENTRE, .max_width = WIDTH - 24};
    font_print(frame->font, at, title, "%s", frame->own.exists ? "YOU ARE DOWN" : "SPECTATING");
    at.y += 20;
    if (frame->own.exists)
        font_print(frame->font, at, line, "Back at the next wave in %d s", countdown_of(frame));
    else
        font_print(frame->font, at, line, "Tab shows the scores, and Enter chats");

    at.y += 21;
    const Member *followed = room_state_member(frame->room, frame->camera->followed);
    line.colour = followed ? palette_player(frame->camera->followed) : palette.faint_text;
    if (followed)
        font_print(frame->font, at, line, "Following %s", followed->name);
    else
        font_print(frame->font, at, line, "Following nobody");

    line.size = 12;
    line.colour = palette.faint_text;
    font_print(frame->font, pixel_offset(at, 0, 20), line, "Click: %s    %s: look around",
               followed ? "next player" : "follow a player", hint_movement_keys().text);
}
