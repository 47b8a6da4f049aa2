#include "client/game/hud/draw.h"
#include "client/game/hud/legend.h"
#include "client/game/hud/state/ranking.h"

enum {
    TOP = 96,
    WIDTH = 640,
    LEGEND_GAP = 12,
    LEFT = (CANVAS_WIDTH - WIDTH - LEGEND_GAP - LEGEND_WIDTH) / 2,
    PADDING = 20,
    HEAD_HEIGHT = 92,
    ROW_HEIGHT = 24,
    NAME_WIDTH = 220,

    /* The columns' positions. Numbers are right-aligned to theirs, and words are left-aligned. */
    RANK_X = LEFT + PADDING + 36,
    ICON_X = RANK_X + 20,
    NAME_X = ICON_X + 16,
    STATE_X = NAME_X + NAME_WIDTH + 8,
    DOWNS_X = LEFT + WIDTH - PADDING,
    KILLS_X = DOWNS_X - 68,
    SCORE_X = KILLS_X - 68,
};

static const char *state_of(const Member *member)
{
    if (member->presence == PRESENCE_SPECTATING)
        return "spectating";
    if (member->presence == PRESENCE_AWAY)
        return "away";
    return member->row.health == 0 ? "down" : "";
}

static void draw_title(const FrameView *frame)
{
    const RoomState *room = frame->room;
    Pixel left = {LEFT + PADDING, TOP + 40};
    TextStyle title = {.size = 20, .colour = palette.text, .pixel = true};
    if (room->round.phase == ROUND_OVER) {
        title.colour = palette.notice;
        font_print(frame->font, left, title, "THE TEAM FELL ON WAVE %u", room->round.wave);
    } else {
        font_print(frame->font, left, title, "SCORES");
    }
    TextStyle where = {.size = 12, .colour = palette.faint_text, .max_width = WIDTH - 2 * PADDING};
    font_print(frame->font, pixel_offset(left, 0, 18), where, "Round %u in the room \"%s\" on %s",
               room->round.number, room->name, room->server);
}

static void draw_headings(const FrameView *frame, const Ranking *ranking)
{
    double y = TOP + HEAD_HEIGHT - 7;
    TextStyle style = {.size = 12, .colour = palette.faint_text};
    if (ranking->total > ranking->count)
        font_print(frame->font, (Pixel){NAME_X, y}, style, "Players (%u of %u)", ranking->count,
                   ranking->total);
    else
        font_print(frame->font, (Pixel){NAME_X, y}, style, "Players (%u)", ranking->total);
    style.align = ALIGN_RIGHT;
    font_print(frame->font, (Pixel){SCORE_X, y}, style, "Score");
    font_print(frame->font, (Pixel){KILLS_X, y}, style, "Kills");
    font_print(frame->font, (Pixel){DOWNS_X, y}, style, "Downs");
    canvas_fill(frame->canvas, (Area){LEFT + 8, y + 3, WIDTH - 16, 2}, palette.empty);
}

static void draw_row(const FrameView *frame, const Atlas *atlas, uint32_t number, uint32_t place,
                     double top)
{
    const Member *member = room_state_member(frame->room, number);
    bool spectates = member->presence == PRESENCE_SPECTATING;
    double y = top + ROW_HEIGHT - 3;
    TextStyle name = {.size = 14,
                      .colour = spectates ? palette.faint_text : palette_player(number),
                      .max_width = NAME_WIDTH};
    TextStyle state = {.size = 12, .colour = palette.faint_text};
    font_print(frame->font, (Pixel){NAME_X, y}, name, "%s", member->name);
    font_print(frame->font, (Pixel){STATE_X, y}, state, "%s", state_of(member));
    if (spectates)
        return;
    atlas_draw(atlas, SPRITE_PLAYER_FRONT, (Pixel){ICON_X, top + ROW_HEIGHT / 2.0},
               (Pose){.player = number, .scale = 1});
    TextStyle figure = {.size = 14, .colour = palette.text, .align = ALIGN_RIGHT};
    font_print(frame->font, (Pixel){RANK_X, y}, figure, "%u", place);
    font_print(frame->font, (Pixel){KILLS_X, y}, figure, "%u", member->row.kills);
    font_print(frame->font, (Pixel){DOWNS_X, y}, figure, "%u", member->row.downs);
    figure.colour = palette.notice;
    font_print(frame->font, (Pixel){SCORE_X, y}, figure, "%u", member->row.score);
}

void draw_scoreboard(const FrameView *frame, const Atlas *atlas)
{
    Ranking ranking = ranking_of(frame->room);
    draw_panel(frame->canvas,
               (Area){LEFT, TOP, WIDTH, HEAD_HEIGHT + ranking.count * ROW_HEIGHT + 10}, 1);
    draw_title(frame);
    draw_headings(frame, &ranking);
    for (uint32_t row = 0; row < ranking.count; row++) {
        uint32_t number = ranking.numbers[row];
        bool own = number == frame->room->own_number;
        Area band = {LEFT + 8, TOP + HEAD_HEIGHT + row * ROW_HEIGHT, WIDTH - 16, ROW_HEIGHT};
        if (own || row % 2)
            canvas_fill(frame->canvas, band, colour_faded(palette.empty, own ? 0.7 : 0.18));
        if (own)
            canvas_frame(frame->canvas, band, 1, palette.notice);
        draw_row(frame, atlas, number, own ? ranking.own_place : row + 1, band.y);
    }
    legend_draw_all(frame, atlas, (Pixel){LEFT + WIDTH + LEGEND_GAP, TOP});
}
