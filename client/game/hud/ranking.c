#include "client/game/hud/ranking.h"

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
        if (at < RANKING_ROWS)
            ranking->numbers[at] = ranking->numbers[at - 1];
    if (at < RANKING_ROWS)
        ranking->numbers[at] = number;
    ranking->count = MIN(ranking->count + 1, RANKING_ROWS);
}

Ranking ranking_of(const Lobby *lobby)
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
    if (ranking.own_place > RANKING_ROWS)
        ranking.numbers[RANKING_ROWS - 1] = lobby->own_number;
    return ranking;
}
