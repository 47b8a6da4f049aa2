#include "client/game/rooms/lobby_bar.h"

#include "client/game/hud/hud.h"
#include "client/game/input/prompt.h"
#include "client/game/menu/panel.h"
#include "client/game/view/community_view.h"

#include <math.h>
#include <string.h>

enum { GAP = 6, LETTER_WIDTH = 12, WATCH_WIDTH = 76 };

static const char ready_label[] = "READY", unready_label[] = "UNREADY";

static const MenuItem leaderboard_item = {"leaderboard", "TOP 10",
                                          .action = ACTION_OPEN_LEADERBOARD, .index = INPUT_NONE};

/* The first button keeps its size when its label changes. */
static double least_width(const MenuItem *item)
{
    return (double)strlen(item->label == ready_label ? unready_label : item->label) * LETTER_WIDTH;
}

static void add_lobby_buttons(Menu *menu, const FrameView *frame, bool offers_invite)
{
    const RoomState *room = frame->room;
    bool ready = lobby_state_member_flags(&room->lobby, room->own_number) & MEMBER_READY;
    MenuItem items[4];
    size_t count = 0;
    if (frame->own.exists)
        items[count++] = (MenuItem){"ready", ready ? unready_label : ready_label,
                                    .action = ACTION_TOGGLE_READY, .index = INPUT_READY};
    items[count++] = (MenuItem){"room", "ROOM", .action = ACTION_OPEN_ROOM, .index = INPUT_NONE};
    if (offers_invite)
        items[count++] =
            (MenuItem){"invite", "INVITE", .action = ACTION_INVITE, .index = INPUT_INVITE};
    if (room_keeps_rounds(room))
        items[count++] = leaderboard_item;

    Area area = frame->layout.lobby_bar;
    double spare = area.width + GAP;
    for (size_t i = 0; i < count; i++)
        spare -= least_width(&items[i]) + GAP;
    for (size_t i = 0; i < count; i++) {
        area.width = least_width(&items[i]) + floor(spare / (double)count);
        items[i].area = area;
        menu_add(menu, items[i]);
        area.x += area.width + GAP;
    }
}

static void add_scoreboard_buttons(Menu *menu, const FrameView *frame, bool links_replays)
{
    MenuItem item = leaderboard_item;
    item.area = hud_scoreboard_button(frame);
    menu_add(menu, item);
    const char *replay = replay_of_last_round(frame->room);
    if (!links_replays || !replay)
        return;
    Area area = {item.area.x - GAP - WATCH_WIDTH, item.area.y, WATCH_WIDTH, item.area.height};
    menu_add(menu, (MenuItem){"replay", "WATCH", ITEM_BUTTON, area, ACTION_OPEN_REPLAY_LINK,
                              .context = replay, .index = INPUT_NONE});
}

void lobby_bar_menu(Menu *menu, const FrameView *frame, bool offers_invite, bool links_replays)
{
    if (frame->typing || frame->layout.lobby_bar.width <= 0)
        return;
    if (frame->shows_scoreboard && record_of_last_round(frame->room)) {
        add_scoreboard_buttons(menu, frame, links_replays);
    } else if (!frame->shows_scoreboard && lobby_state_is_open(&frame->room->lobby)) {
        add_lobby_buttons(menu, frame, offers_invite);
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
