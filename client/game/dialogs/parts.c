#include "client/game/dialogs/parts.h"

bool item_is_lit(const Dialog *dialog, const Menu *menu, const MenuItem *item)
{
    if (menu->pointing || dialog->frame->device == DEVICE_TOUCH)
        return dialog->armed && item == menu_hovered(menu);
    return item == menu_focused(menu);
}

void draw_number_cap(const FrameView *frame, Pixel corner, size_t number)
{
    if (frame->device != DEVICE_KEYBOARD || number > 9)
        return;
    Area cap = {corner.x, corner.y, 20, 22};
    draw_plate(frame->canvas, cap, palette.outline, palette.empty);
    font_print(frame->font, pixel_offset(area_centre(cap), 0, 12),
               (TextStyle){20, palette.notice, ALIGN_CENTRE, .pixel = true}, "%zu", number);
}

void print_fitted(Font *font, Area area, TextStyle style, const char *text)
{
    style.max_width = (int)area.width;
    style.wraps = true;
    while (style.size > 8 && font_height(font, style, "%s", text) > area.height)
        style.size--;
    double across = style.align == ALIGN_CENTRE ? area.width / 2 : 0;
    font_print(font, (Pixel){area.x + across, area.y + font_height(font, style, "%s", text)}, style,
               "%s", text);
}

void print_within(Font *font, Area area, TextStyle style, const char *text)
{
    double across[] = {
        [ALIGN_LEFT] = 0, [ALIGN_CENTRE] = area.width / 2, [ALIGN_RIGHT] = area.width};
    style.max_width = MAX((int)area.width, 1);
    Pixel at = {area.x + across[style.align], area.y + (area.height + font_line_height(style)) / 2};
    font_print(font, at, style, "%s", text);
}

Problem dialog_instructions(const Dialog *dialog, size_t choices, bool can_go_back,
                            const char *for_touch)
{
    InputDevice device = dialog->frame->device;
    Problem text;
    if (!dialog->armed && dialog->frame->is_firing)
        problem_set(&text, "Stop firing to choose");
    else if (device == DEVICE_TOUCH)
        problem_set(&text, "%s", for_touch);
    else if (device_is_pad(device))
        problem_set(&text, "D-pad: choose    %s: select%s%s%s",
                    prompt_for_pad_button(device, PAD_SOUTH), can_go_back ? "    " : "",
                    can_go_back ? prompt_for_pad_button(device, PAD_EAST) : "",
                    can_go_back ? ": back" : "");
    else
        problem_set(&text, "Click, or press 1 %s %zu%s", choices == 2 ? "or" : "to",
                    MIN(choices, 9), can_go_back ? ". Backspace goes back." : "");
    return text;
}
