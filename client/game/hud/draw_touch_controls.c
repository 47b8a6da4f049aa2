#include "client/game/hud/draw.h"

#include <ctype.h>

enum { KNOB_RADIUS = 21 };

static void draw_button(const FrameView *frame, const Atlas *atlas, TouchButton button)
{
    static const Sprite icons[TOUCH_BUTTON_COUNT] = {[TOUCH_MENU] = SPRITE_MENU_ICON,
                                                     [TOUCH_SCORES] = SPRITE_SCORES_ICON,
                                                     [TOUCH_CHAT] = SPRITE_CHAT_ICON,
                                                     [TOUCH_MARKER] = SPRITE_MARKER_ICON,
                                                     [TOUCH_CANCEL] = SPRITE_CLOSE_ICON};
    Area area = frame->layout.buttons[button];
    if (area.width == 0 || button == TOUCH_DRAFT)
        return;
    draw_backing(frame->canvas, area);
    if (button == TOUCH_SEND)
        canvas_fill(frame->canvas, area, colour_between(palette.outline, palette.fire, 0.75));
    if (frame->touch.pressed == button || (button == TOUCH_SCORES && frame->shows_scoreboard))
        canvas_frame(frame->canvas, area, 2, palette.flame);
    Pose pose = {.player = room_state_colour(frame->room, frame->room->own_number)};
    TextStyle style = {.size = 20, .colour = palette.text, .align = ALIGN_CENTRE, .pixel = true};
    if (button == TOUCH_SEND)
        font_print(frame->font, pixel_offset(area_centre(area), 0, 12), style, "SEND");
    else
        atlas_draw(atlas, icons[button], area_centre(area), pose);
    /* The pin stands clear of the finger that drags it. */
    if (button == TOUCH_MARKER && frame->touch.pressed == button) {
        pose.scale = 4;
        atlas_draw(atlas, icons[button], pixel_offset(frame->touch.pressed_at, 0, -22), pose);
    }
}

static void draw_base(const Canvas *canvas, Pixel centre, double radius, Colour rim)
{
    canvas_disc(canvas, centre, radius, colour_faded(palette.panel, 0.45), colour_faded(rim, 0.55));
}

static void draw_stick(const Canvas *canvas, StickView stick, double radius, Colour rim)
{
    draw_base(canvas, stick.base, radius, rim);
    canvas_disc(canvas, stick.knob, KNOB_RADIUS, colour_faded(palette.empty, 0.85), rim);
}

static void draw_shot_icon(const FrameView *frame, const Atlas *atlas, Weapon weapon, Pixel at)
{
    atlas_draw(atlas, sprite_of_kind(weapon_info(weapon)->entity_kind), at,
               (Pose){.player = room_state_colour(frame->room, frame->room->own_number)});
}

static void draw_pad(const FrameView *frame, const Atlas *atlas, Weapon weapon)
{
    Area pad = frame->layout.aim_pads[weapon];
    if (pad.width == 0)
        return;
    Pixel centre = area_centre(pad);
    draw_base(frame->canvas, centre, pad.width / 2, palette.fire);
    draw_shot_icon(frame, atlas, weapon, pixel_offset(centre, 0, -13));
    const char *name = weapon_info(weapon)->name;
    char label[16] = "";
    for (size_t i = 0; name[i] && i + 1 < sizeof label; i++)
        label[i] = (char)toupper((unsigned char)name[i]);
    TextStyle style = {20, colour_faded(palette.text, 0.85), ALIGN_CENTRE, .pixel = true};
    font_print(frame->font, pixel_offset(centre, 0, 22), style, "%s", label);
}

void draw_touch_controls(const FrameView *frame, const Atlas *atlas)
{
    for (int button = TOUCH_MENU; button < TOUCH_BUTTON_COUNT; button++)
        if (button != TOUCH_VOTE_YES && button != TOUCH_VOTE_NO)
            draw_button(frame, atlas, (TouchButton)button);
    if (frame->dialog != DIALOG_NONE)
        return;

    /* The sticks work under the scoreboard too, but are drawn over it only while they are held. */
    const TouchView *touch = &frame->touch;
    Area rest = frame->layout.move_pad;
    if (touch->move.held) {
        draw_stick(frame->canvas, touch->move, MOVE_STICK_RADIUS, palette.text);
    } else if (rest.width > 0 && !frame->shows_scoreboard) {
        draw_base(frame->canvas, area_centre(rest), rest.width / 2, palette.faint_text);
        atlas_draw(atlas, SPRITE_MOVE_ICON, area_centre(rest), (Pose){.scale = 3, .fade = 0.35});
    }
    bool watching = frame->camera->watching;
    if (touch->aim.held) {
        draw_stick(frame->canvas, touch->aim, AIM_STICK_RADIUS,
                   watching ? palette.text : palette.fire);
        if (!watching)
            draw_shot_icon(frame, atlas, touch->weapon, touch->aim.knob);
    } else if (!watching && !frame->shows_scoreboard) {
        for (int weapon = WEAPON_FIRST; weapon < WEAPON_END; weapon++)
            draw_pad(frame, atlas, (Weapon)weapon);
    }
}
