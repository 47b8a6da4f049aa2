#include "client/game/rooms/lobby_bar.h"

#include "client/game/input/prompt.h"
#include "client/game/menu/panel.h"

#include <math.h>

enum { GAP = 6 };

static const char ready_label[] = "READY";

void lobby_bar_menu(Menu *menu, const FrameView *frame, bool offers_invite)
{
    Area bar = frame->layout.lobby_bar;
    const RoomState *room = frame->room;
    if (!lobby_state_is_open(&room->lobby) || frame->shows_scoreboard || frame->typing ||
        bar.width <= 0)
        return;
    bool ready = lobby_state_member_flags(&room->lobby, room->own_number) & MEMBER_READY;
    const MenuItem items[] = {
        {"ready", ready ? "UNREADY" : ready_label, .action = ACTION_TOGGLE_READY,
         .index = INPUT_READY},
        {"room", "ROOM", .action = ACTION_OPEN_ROOM, .index = INPUT_NONE},
        {"invite", "INVITE", .action = ACTION_INVITE, .index = INPUT_INVITE},
    };
    size_t first = frame->own.exists ? 0 : 1, end = COUNT_OF(items) - !offers_invite;
    bar.width = round((bar.width + GAP) / (double)(end - first)) - GAP;
    for (size_t i = first; i < end; i++) {
        MenuItem item = items[i];
        item.area = bar;
        menu_add(menu, item);
        bar.x += bar.width + GAP;
    }
}

void lobby_bar_draw(const Menu *menu, const DrawContext *context, const Bindings *bindings)
{
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        bool urged = item->label == ready_label;
        Colour fill = colour_between(palette.outline, urged ? palette.fire : palette.empty,
                                     urged ? 0.75 : 0.5);
        draw_plate(context->canvas, item->area, fill, urged ? palette.flame : palette.empty);
        Prompt prompt = {0};
        if (item->index != INPUT_NONE)
            prompt = prompt_for_action(bindings, context->device, (InputAction)item->index);
        Pixel at = pixel_offset(area_centre(item->area), 0, prompt.text[0] ? 6 : 12);
        font_print(context->font, at, (TextStyle){20, palette.text, ALIGN_CENTRE, .pixel = true},
                   "%s", item->label);
        TextStyle small = {12, palette.text, ALIGN_CENTRE, .max_width = (int)item->area.width};
        if (prompt.text[0])
            font_print(context->font, pixel_offset(at, 0, 13), small, "press %s", prompt.text);
    }
}
