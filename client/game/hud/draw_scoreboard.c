#include "client/game/hud/draw.h"

enum {
    MOST_ROWS = 20,
    TOP = 76,
    WIDTH = 680,
    LEFT = (CANVAS_WIDTH - WIDTH) / 2,
    PADDING = 24,
    HEAD_HEIGHT = 76,
    ROW_HEIGHT = 24,

    /* The columns: numbers end at theirs, and words start at theirs. */
    RANK_X = LEFT + PADDING + 28,
    NAME_X = RANK_X + 14,
    STATE_X = NAME_X + 260,
    DOWNS_X = LEFT + WIDTH - PADDING,
    KILLS_X = DOWNS_X - 80,
    SCORE_X = KILLS_X - 70,
};

/* The best of a room, which can hold more than a screen does. */
typedef struct Ranking {
    uint32_t numbers[MOST_ROWS];
    uint32_t count, total;
    uint32_t own_place; /* from 1; 0 if the player is not listed yet */
} Ranking;

/* Players come before spectators, then by score, and then by number so that ties hold still. */
static bool is_ahead(const Lobby *lobby, uint32_t number, uint32_t other)
{
    const Member *a = lobby_member(lobby, number), *b = lobby_member(lobby, other);
    bool a_plays = a->presence != PRESENCE_SPECTATING, b_plays = b->presence != PRESENCE_SPECTATING;
    if (a_plays != b_plays)
        return a_plays;
    return a->row.score != b->row.score ? a->row.score > b->row.score : number < other;
}

static void insert(Ranking *ranking, const Lobby *lobby, uint32_t number)
{
    uint32_t at = ranking->count;
    for (; at > 0 && is_ahead(lobby, number, ranking->numbers[at - 1]); at--)
        if (at < MOST_ROWS)
            ranking->numbers[at] = ranking->numbers[at - 1];
    if (at < MOST_ROWS)
        ranking->numbers[at] = number;
    ranking->count = MIN(ranking->count + 1, MOST_ROWS);
}

static Ranking rank(const Lobby *lobby)
{
    Ranking ranking = {.own_place = lobby_member(lobby, lobby->own_number) ? 1 : 0};
    for (uint32_t number = 0; number < lobby->member_slots; number++) {
        if (!lobby_member(lobby, number))
            continue;
        insert(&ranking, lobby, number);
        ranking.total++;
        if (ranking.own_place && is_ahead(lobby, number, lobby->own_number))
            ranking.own_place++;
    }
    return ranking;
}

static const char *state_of(const Member *member)
{
    if (member->presence == PRESENCE_SPECTATING)
        return "spectating";
    if (member->presence == PRESENCE_AWAY)
        return "away";
    return member->row.health == 0 ? "down" : "";
}

static void draw_head(const Frame *frame, uint32_t total)
{
    const Lobby *lobby = frame->lobby;
    TextStyle title = {.size = 20, .colour = palette.text, .max_width = WIDTH - 2 * PADDING};
    font_print(frame->font, (Pixel){LEFT + PADDING, TOP + 40}, title, "Round %u in %s",
               lobby->round.number, lobby->room);

    double y = TOP + HEAD_HEIGHT - 4;
    TextStyle style = {.size = 13, .colour = palette.faint_text};
    font_print(frame->font, (Pixel){NAME_X, y}, style, "%u here", total);
    style.align = ALIGN_RIGHT;
    font_print(frame->font, (Pixel){SCORE_X, y}, style, "Score");
    font_print(frame->font, (Pixel){KILLS_X, y}, style, "Kills");
    font_print(frame->font, (Pixel){DOWNS_X, y}, style, "Downs");
}

static void draw_row(const Frame *frame, uint32_t row, uint32_t place, uint32_t number)
{
    const Member *member = lobby_member(frame->lobby, number);
    double top = TOP + HEAD_HEIGHT + row * ROW_HEIGHT, y = top + ROW_HEIGHT - 3;
    if (number == frame->lobby->own_number)
        canvas_fill(frame->canvas, (Area){LEFT + 8, top, WIDTH - 16, ROW_HEIGHT},
                    colour_faded(palette.empty, 0.6));

    TextStyle name = {.size = 15, .colour = palette_player(number), .max_width = 250};
    TextStyle state = {.size = 13, .colour = palette.faint_text};
    font_print(frame->font, (Pixel){NAME_X, y}, name, "%s", member->name);
    font_print(frame->font, (Pixel){STATE_X, y}, state, "%s", state_of(member));
    if (member->presence == PRESENCE_SPECTATING)
        return;
    TextStyle figure = {.size = 15, .colour = palette.text, .align = ALIGN_RIGHT};
    font_print(frame->font, (Pixel){RANK_X, y}, figure, "%u", place);
    font_print(frame->font, (Pixel){SCORE_X, y}, figure, "%u", member->row.score);
    font_print(frame->font, (Pixel){KILLS_X, y}, figure, "%u", member->row.kills);
    font_print(frame->font, (Pixel){DOWNS_X, y}, figure, "%u", member->row.downs);
}

void draw_scoreboard(const Frame *frame)
{
    Ranking ranking = rank(frame->lobby);
    Area panel = {LEFT, TOP, WIDTH, HEAD_HEIGHT + ranking.count * ROW_HEIGHT + PADDING / 2.0};
    canvas_fill(frame->canvas, panel, palette.panel);
    canvas_frame(frame->canvas, panel, 1, palette.empty);
    draw_head(frame, ranking.total);
    for (uint32_t row = 0; row < ranking.count; row++) {
        /* A player who is not among the best takes the last row. */
        if (row == MOST_ROWS - 1 && ranking.own_place > MOST_ROWS)
            draw_row(frame, row, ranking.own_place, frame->lobby->own_number);
        else
            draw_row(frame, row, row + 1, ranking.numbers[row]);
    }
}
