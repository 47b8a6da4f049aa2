#include "client/game/hud/state/ranking.h"

/* Players come before spectators, then by score, and then by number so that ties hold still. */
static bool is_ahead(const RoomState *room, uint32_t number, uint32_t other)
{
    const Member *a = room_state_member(room, number), *b = room_state_member(room, other);
    bool a_plays = a->presence != PRESENCE_SPECTATING, b_plays = b->presence != PRESENCE_SPECTATING;
    if (a_plays != b_plays)
        return a_plays;
    return a->row.score != b->row.score ? a->row.score > b->row.score : number < other;
}

static void insert(Ranking *ranking, const RoomState *room, uint32_t number)
{
    uint32_t at = ranking->count;
    for (; at > 0 && is_ahead(room, number, ranking->numbers[at - 1]); at--)
        if (at < RANKING_ROWS)
            ranking->numbers[at] = ranking->numbers[at - 1];
    if (at < RANKING_ROWS)
        ranking->numbers[at] = number;
    ranking->count = MIN(ranking->count + 1, RANKING_ROWS);
}

Ranking ranking_of(const RoomState *room, uint32_t rows)
{
    Ranking ranking = {.own_place = room_state_member(room, room->own_number) ? 1 : 0};
    for (uint32_t number = 0; number < room->member_slots; number++) {
        if (!room_state_member(room, number))
            continue;
        insert(&ranking, room, number);
        ranking.total++;
        if (ranking.own_place && is_ahead(room, number, room->own_number))
            ranking.own_place++;
    }
    ranking.count = MIN(ranking.count, rows);
    if (ranking.own_place > rows)
        ranking.numbers[rows - 1] = room->own_number;
    return ranking;
}
