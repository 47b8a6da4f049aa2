#include "client/game/rooms/room_list.h"

#include "client/game/unicode/bidi.h"

#include <stdio.h>

enum { PADDING = 14, LOCK_WIDTH = 24, COUNT_WIDTH = 58 };

static void draw_padlock(const Canvas *canvas, Pixel centre, Colour colour)
{
    canvas_frame(canvas, area_around(pixel_offset(centre, 0, -4), 10, 12), 2, colour);
    canvas_fill(canvas, area_around(pixel_offset(centre, 0, 3), 14, 10), colour);
    canvas_fill(canvas, area_around(pixel_offset(centre, 0, 3), 2, 4), palette.outline);
}

static Problem describe(const RoomRow *room)
{
    char stage[32] = "starting";
    if (room->flags & ROOM_IN_LOBBY)
        snprintf(stage, sizeof stage, "in the lobby");
    else if (room->players == 0)
        snprintf(stage, sizeof stage, "empty");
    else if (room->wave > 0)
        snprintf(stage, sizeof stage, "wave %u", room->wave);
    const char *lock = room->flags & ROOM_HAS_PASSWORD ? ", password" : "";
    Problem text;
    problem_set(&text, "%s, %s%s", room->mode, stage,
                room->flags & ROOM_LOCKED ? ", locked" : lock);
    return text;
}

static void draw_row(const MenuItem *item, const DrawContext *context)
{
    const RoomRow *room = item->context;
    Area area = item->area;
    double left = area.x + PADDING, right = area.x + area.width - PADDING;
    TextStyle style = {16, palette.text,
                       .max_width = (int)(right - left) - COUNT_WIDTH - LOCK_WIDTH};
    font_print(context->font, (Pixel){left, area.y + 24}, style, "%s", room->name);
    style.size = 13;
    style.max_width = (int)(right - left);
    style.colour = room->flags & ROOM_IN_LOBBY ? palette.health : palette.faint_text;
    font_print(context->font, (Pixel){left, area.y + 40}, style, "%s", describe(room).text);

    bool full = room->players >= room->max_players;
    style = (TextStyle){16, full ? palette.fire : palette.text, .align = ALIGN_RIGHT};
    font_print(context->font, (Pixel){right, area.y + 24}, style, "%u/%u", room->players,
               room->max_players);
    if (room->flags & (ROOM_HAS_PASSWORD | ROOM_LOCKED))
        draw_padlock(context->canvas, (Pixel){right - COUNT_WIDTH - LOCK_WIDTH / 2.0, area.y + 14},
                     room->flags & ROOM_LOCKED ? palette.fire : palette.notice);
}

ListPanel room_list_menu(Menu *menu, const RoomList *rooms, Viewport viewport)
{
    ListPanelDesc desc = {
        .heading = "ROOMS",
        .width = 680,
        .row_height = LIST_ROW_HEIGHT,
        .rows = rooms->total,
        .least_rows = 5,
        .first = rooms->first,
        .may_use_two_columns = true,
        .buttons = {{"quick_play", "QUICK PLAY", ACTION_QUICK_PLAY},
                    {"new_room", "NEW ROOM", ACTION_OPEN_NEW_ROOM},
                    {"by_name", "BY NAME", ACTION_OPEN_ROOM_ENTRY},
                    {"leaderboard", "TOP 10", ACTION_OPEN_LEADERBOARD},
                    {"back", "BACK", ACTION_LEAVE}},
    };
    ListPanel list = list_panel_place(viewport, &desc);
    list.end = MIN(list.end, list.first + rooms->count);
    list_panel_add_buttons(&list, menu);
    for (size_t row = list.first; row < list.end; row++) {
        const RoomRow *room = &rooms->rows[row - list.first];
        menu_add(menu, (MenuItem){menu_text(menu, "room:%s", room->name), room->name, ITEM_ROW,
                                  list_panel_row(&list, row), ACTION_PICK_ROOM, .draw = draw_row,
                                  .context = room});
    }
    menu->is_grid = true;
    return list;
}

void room_list_draw(const ListPanel *list, const DrawContext *context, const RoomList *rooms,
                    const char *problem)
{
    Problem note;
    problem_set(&note, BIDI_ISOLATED " has %u public room%s. Private rooms are not listed.",
                rooms->server, rooms->total, rooms->total == 1 ? "" : "s");
    list_panel_draw(list, context, note.text, problem);
    if (rooms->total > 0)
        return;
    Area body = list->panel.body;
    TextStyle style = {17, palette.text, ALIGN_CENTRE, .max_width = (int)body.width, .wraps = true};
    font_print(context->font, (Pixel){area_centre(body).x, (body.y + list->note.y) / 2 + 20}, style,
               "No room is open yet. Quick play starts one.");
}

const RoomRow *room_list_row_of(const MenuItem *item)
{
    return item && item->action == ACTION_PICK_ROOM ? item->context : NULL;
}
