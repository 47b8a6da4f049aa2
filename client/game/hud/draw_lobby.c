/* While the room is in its lobby, these take the place of the wave, the score and the feed. */
#include "client/game/hud/draw.h"

#include <math.h>

enum { ROW_HEIGHT = 24, ROSTER_WIDTH = 260, MOST_ROWS = 16, PADDING = 8 };

static int seconds_left(const FrameView *frame)
{
    return (int)ceil((double)MAX(frame->room->lobby.deadline - frame->now, 1) / SECOND);
}

static bool is_playing(const RoomState *room, uint32_t number)
{
    const Member *member = room_state_member(room, number);
    return member && member->presence != PRESENCE_SPECTATING;
}

static Problem progress_of(const FrameView *frame)
{
    const LobbyStatus *status = &frame->room->lobby.status;
    uint32_t players = 0, ready = 0;
    for (const struct LobbyRow *row = status->rows; row < status->rows + status->count; row++) {
        players += is_playing(frame->room, row->number);
        ready += is_playing(frame->room, row->number) && (row->flags & MEMBER_READY);
    }
    Problem text;
    if (status->stage == LOBBY_COUNTDOWN)
        problem_set(&text, "Starting in %d s", seconds_left(frame));
    else if (status->stage == LOBBY_WAITING)
        problem_set(&text,
                    frame->layout.compact ? "%u/%u ready, %d s" : "%u of %u ready. Starts in %d s",
                    ready, players, seconds_left(frame));
    else
        problem_set(&text, "%u of %u ready", ready, players);
    return text;
}

static void draw_heading(const FrameView *frame)
{
    bool compact = frame->layout.compact;
    Area area = frame->layout.round;
    draw_backing(frame->canvas, area);
    Pixel at = {area_centre(area).x, area.y + (compact ? 30 : 42)};
    font_print(frame->font, at,
               (TextStyle){compact ? 20 : 30, palette.text, ALIGN_CENTRE, .pixel = true}, "LOBBY");
    at.y = area.y + area.height - 6;
    font_print(frame->font, at,
               (TextStyle){compact ? 12 : 14, palette.notice, .align = ALIGN_CENTRE}, "%s",
               progress_of(frame).text);
}

static void draw_roster_row(const FrameView *frame, const struct LobbyRow *row, Area area)
{
    const RoomState *room = frame->room;
    const Member *member = room_state_member(room, row->number);
    if (!member)
        return;
    Pixel swatch = {area.x + 9, area_centre(area).y};
    emblem_draw_swatch(frame->canvas, area_around(swatch, 18, 18),
                       room_state_colour(room, row->number));
    double bottom = area.y + area.height - 3;
    font_print(frame->font, (Pixel){area.x + 26, bottom},
               (TextStyle){14, palette.text, .max_width = (int)area.width - 96}, "%s%s",
               member->name, row->number == room->lobby.status.leader ? " (leader)" : "");
    bool ready = row->flags & MEMBER_READY;
    const char *word = ready ? "ready" : "not ready";
    if (member->presence != PRESENCE_PLAYING)
        word = member->presence == PRESENCE_AWAY ? "away" : "watching";
    Colour colour =
        ready && member->presence == PRESENCE_PLAYING ? palette.health : palette.faint_text;
    font_print(frame->font, (Pixel){area.x + area.width, bottom},
               (TextStyle){13, colour, .align = ALIGN_RIGHT}, "%s", word);
}

static void draw_roster(const FrameView *frame)
{
    const LobbyStatus *status = &frame->room->lobby.status;
    uint32_t rows = MIN(status->count, MOST_ROWS);
    const Setting *map = lobby_state_map_setting(&frame->room->lobby);
    Area score = frame->layout.score;
    Area area = {score.x + score.width - ROSTER_WIDTH, score.y, ROSTER_WIDTH,
                 (rows + (map ? 2 : 1)) * ROW_HEIGHT + 2 * PADDING};
    draw_backing(frame->canvas, area);
    Area row = {area.x + PADDING + 2, area.y + PADDING, area.width - 2 * PADDING - 4, ROW_HEIGHT};
    font_print(frame->font, (Pixel){row.x, row.y + ROW_HEIGHT - 4},
               (TextStyle){15, palette.flame, .max_width = (int)row.width}, "%s",
               frame->room->name);
    if (map) {
        row.y += ROW_HEIGHT;
        font_print(frame->font, (Pixel){row.x, row.y + ROW_HEIGHT - 6},
                   (TextStyle){13, palette.faint_text, .max_width = (int)row.width}, "Map: %s",
                   map->options[map->value]);
    }
    for (uint32_t i = 0; i < rows; i++) {
        row.y += ROW_HEIGHT;
        draw_roster_row(frame, &status->rows[i], row);
    }
}

/* It stands above the player's name. A small screen has no room there, and only the heading counts.
 */
static void draw_countdown(const FrameView *frame)
{
    Viewport viewport = frame->layout.viewport;
    Area bar = frame->layout.lobby_bar;
    TextStyle style = {60, palette.flame, ALIGN_CENTRE, .pixel = true};
    Pixel at = {viewport.width / 2, viewport.height / 2 - 72};
    if (at.y - font_line_height(style) >= bar.y + bar.height)
        font_print(frame->font, at, style, "%d", seconds_left(frame));
}

void draw_lobby(const FrameView *frame)
{
    draw_heading(frame);
    if (frame->shows_scoreboard)
        return;
    if (!frame->layout.compact)
        draw_roster(frame);
    if (frame->room->lobby.status.stage == LOBBY_COUNTDOWN)
        draw_countdown(frame);
}
