#include "client/game/hud/draw.h"
#include "client/game/hud/legend.h"
#include "client/game/hud/state/ranking.h"
#include "client/game/view/community_view.h"

#include <math.h>

enum {
    MOST_WIDTH = 640,
    ROOMY_WIDTH = 520,
    LEGEND_GAP = 12,
    HEAD_HEIGHT = 92,
    FOOT_HEIGHT = 10,
    NOTE_HEIGHT = 22,
    BUTTON_WIDTH = 88,
    ROW_HEIGHT = 24,
    MOST_NAME_WIDTH = 220,
};

/* Numbers are right-aligned to their column's position, and words are left-aligned. */
typedef struct Board {
    Area area;
    bool roomy;
    double padding;
    double rank_x, icon_x, name_x, names_end, score_x, kills_x, downs_x;
} Board;

static Board board_in(Area area)
{
    Board board = {.area = area, .roomy = area.width >= ROOMY_WIDTH};
    board.padding = board.roomy ? 20 : 12;
    board.rank_x = area.x + board.padding + (board.roomy ? 36 : 22);
    board.icon_x = board.rank_x + (board.roomy ? 20 : 13);
    board.name_x = board.icon_x + (board.roomy ? 16 : 12);
    board.downs_x = area.x + area.width - board.padding;
    board.kills_x = board.downs_x - (board.roomy ? 68 : 52);
    board.score_x = board.kills_x - (board.roomy ? 68 : 40);
    board.names_end = board.score_x - 52;
    return board;
}

static const char *state_of(const Member *member)
{
    if (member->presence == PRESENCE_SPECTATING)
        return "spectating";
    if (member->presence == PRESENCE_AWAY)
        return "away";
    return member->row.health == 0 ? "down" : "";
}

static void draw_title(const FrameView *frame, const Board *board)
{
    const RoomState *room = frame->room;
    Pixel left = {board->area.x + board->padding, board->area.y + 40};
    TextStyle title = {.size = 20, .colour = palette.text, .pixel = true};
    if (room->round.phase == ROUND_OVER && !room->campaign.exists) {
        title.colour = palette.notice;
        const char *words = replay_of_last_round(room) ? "WAVE" : "WE FELL ON WAVE";
        font_print(frame->font, left, title, "%s %u",
                   board->roomy ? "THE TEAM FELL ON WAVE" : words, room->round.wave);
    } else {
        font_print(frame->font, left, title, "SCORES");
    }
    TextStyle where = {.size = 12,
                       .colour = palette.faint_text,
                       .max_width = (int)(board->area.width - 2 * board->padding)};
    left.y += 18;
    if (frame->is_replay)
        font_print(frame->font, left, where, "Round %u on %s", room->round.number, room->server);
    else
        font_print(frame->font, left, where, "Round %u in the room \"%s\" on %s",
                   room->round.number, room->name, room->server);
}

static void draw_headings(const FrameView *frame, const Board *board, const Ranking *ranking)
{
    double y = board->area.y + HEAD_HEIGHT - 7;
    TextStyle style = {.size = 12, .colour = palette.faint_text};
    if (ranking->total > ranking->count)
        font_print(frame->font, (Pixel){board->name_x, y}, style, "Players (%u of %u)",
                   ranking->count, ranking->total);
    else
        font_print(frame->font, (Pixel){board->name_x, y}, style, "Players (%u)", ranking->total);
    style.align = ALIGN_RIGHT;
    style.max_width = (int)(board->downs_x - board->kills_x) - 4;
    font_print(frame->font, (Pixel){board->score_x, y}, style, "Score");
    font_print(frame->font, (Pixel){board->kills_x, y}, style, "Kills");
    font_print(frame->font, (Pixel){board->downs_x, y}, style, "Downs");
    canvas_fill(frame->canvas, (Area){board->area.x + 8, y + 3, board->area.width - 16, 2},
                palette.empty);
}

static void draw_row(const FrameView *frame, const Atlas *atlas, const Board *board,
                     uint32_t number, uint32_t place, double top)
{
    const Member *member = room_state_member(frame->room, number);
    bool spectates = member->presence == PRESENCE_SPECTATING;
    double y = top + ROW_HEIGHT - 3;
    TextStyle name = {.size = 14,
                      .colour = spectates ? palette.faint_text : member_colour(frame, number)};
    TextStyle state = {.size = 12, .colour = palette.faint_text};
    /* A long name gives way to the state. */
    double state_width = font_width(frame->font, state, "%s", state_of(member));
    name.max_width = (int)fmin(board->names_end - board->name_x - state_width - 8, MOST_NAME_WIDTH);
    font_print(frame->font, (Pixel){board->name_x, y}, name, "%s", member->name);
    font_print(frame->font, (Pixel){board->name_x + name.max_width + 8, y}, state, "%s",
               state_of(member));
    if (spectates)
        return;
    Pixel icon = {board->icon_x, top + ROW_HEIGHT / 2.0};
    uint32_t colour = room_state_colour(frame->room, number);
    if (palette.colour_blind)
        emblem_draw_player(frame->canvas, icon, 2 * EMBLEM_DOTS, colour, 1);
    else
        atlas_draw(atlas, SPRITE_PLAYER_FRONT, icon, (Pose){.player = colour, .scale = 1});
    TextStyle figure = {.size = 14, .colour = palette.text, .align = ALIGN_RIGHT};
    font_print(frame->font, (Pixel){board->rank_x, y}, figure, "%u", place);
    font_print(frame->font, (Pixel){board->kills_x, y}, figure, "%u", member->row.kills);
    font_print(frame->font, (Pixel){board->downs_x, y}, figure, "%u", member->row.downs);
    figure.colour = palette.notice;
    font_print(frame->font, (Pixel){board->score_x, y}, figure, "%u", member->row.score);
}

static double record_height(const FrameView *frame)
{
    return record_of_last_round(frame->room) ? NOTE_HEIGHT : 0;
}

/* The map's name, and under that what became of the round. */
static void draw_notes(const FrameView *frame, Area area)
{
    const MapCaption *map = &frame->room->caption;
    Pixel at = {area_centre(area).x, area.y + area.height - 8};
    TextStyle style = {13, palette.notice, ALIGN_CENTRE, .max_width = (int)area.width - 8};
    font_print(frame->font, at, style, "%s", record_note(frame->room).text);
    style.colour = palette.faint_text;
    if (map->title[0])
        font_print(frame->font, pixel_offset(at, 0, -record_height(frame)), style, "Map: %s%s%s",
                   map->title, map->author[0] ? ", by " : "", map->author);
}

static void draw_board(const FrameView *frame, const Atlas *atlas, const Ranking *ranking,
                       Area area)
{
    Board board = board_in(area);
    draw_panel(frame->canvas, area, 1);
    draw_title(frame, &board);
    draw_headings(frame, &board, ranking);
    for (uint32_t row = 0; row < ranking->count; row++) {
        uint32_t number = ranking->numbers[row];
        bool own = number == frame->room->own_number;
        Area band = {area.x + 8, area.y + HEAD_HEIGHT + row * ROW_HEIGHT, area.width - 16,
                     ROW_HEIGHT};
        if (own || row % 2)
            canvas_fill(frame->canvas, band, colour_faded(palette.empty, own ? 0.7 : 0.18));
        if (own)
            canvas_frame(frame->canvas, band, 1, palette.notice);
        draw_row(frame, atlas, &board, number, own ? ranking->own_place : row + 1, band.y);
    }
    draw_notes(frame, area);
}

static bool has_legend_beside(Area room)
{
    return room.width - LEGEND_GAP - LEGEND_WIDTH >= ROOMY_WIDTH;
}

/* Its height is left to the caller. */
static Area board_area_in(const FrameView *frame)
{
    Area room = frame->layout.scoreboard;
    double side = has_legend_beside(room) && !frame->is_replay ? LEGEND_GAP + LEGEND_WIDTH : 0;
    double whole = fmin(room.width, MOST_WIDTH + side);
    return (Area){room.x + (room.width - whole) / 2, room.y, whole - side, 0};
}

Area scoreboard_button_area(const FrameView *frame)
{
    Area board = board_area_in(frame);
    return (Area){board.x + board.width - BUTTON_WIDTH - 2, board.y + 2, BUTTON_WIDTH,
                  TOUCH_TARGET};
}

/* The legend goes beside the scores if there is room, and otherwise takes what is left below. */
void draw_scoreboard(const FrameView *frame, const Atlas *atlas)
{
    Area room = frame->layout.scoreboard;
    double foot =
        FOOT_HEIGHT + record_height(frame) + (frame->room->caption.title[0] ? NOTE_HEIGHT : 0);
    double rows = (room.height - HEAD_HEIGHT - foot) / ROW_HEIGHT;
    Ranking ranking = ranking_of(frame->room, (uint32_t)CLAMP(rows, 1, RANKING_ROWS));
    Area board = board_area_in(frame);
    board.height = HEAD_HEIGHT + ranking.count * ROW_HEIGHT + foot;
    draw_board(frame, atlas, &ranking, board);
    double used = board.height + LEGEND_GAP;
    Area right = {board.x + board.width + LEGEND_GAP, room.y, LEGEND_WIDTH, room.height};
    Area below = {board.x, room.y + used, board.width, room.height - used};
    if (!frame->is_replay)
        legend_draw_all(frame, atlas, has_legend_beside(room) ? right : below);
}
