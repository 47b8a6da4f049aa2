#include "server/core/room/score_sync.h"

#include "server/core/room/message_batcher.h"

enum { COST_SMOOTHING = 8 };

void score_sync_note_tick_cost(ScoreSync *sync, Micros cost)
{
    sync->tick_cost += (cost - sync->tick_cost) / COST_SMOOTHING;
}

static ScoreRow score_row(const World *world, const Seat *seat)
{
    PlayerInfo player = world_player(world, seat->player);
    return (ScoreRow){seat->number, player.score,         player.kills,
                      player.downs, player.state->health, player.tile};
}

static bool rows_equal(const ScoreRow *a, const ScoreRow *b)
{
    return a->number == b->number && a->score == b->score && a->kills == b->kills &&
           a->downs == b->downs && a->health == b->health && tile_equal(a->tile, b->tile);
}

/* Sends every row to one connection or, with none, the changed rows to the room. */
static void send_scores(ScoreSync *sync, const Members *members, const World *world,
                        Connection *connection, uint32_t most)
{
    MessageBatcher batcher = {members, connection, {.type = MESSAGE_SCORES}};
    ScoreList *list = &batcher.message.scores;
    list->tick_us = (uint32_t)sync->tick_cost;
    for (uint32_t left = members->slots; left > 0 && most > 0; left--) {
        Seat *seat = members->seats[sync->next_number];
        sync->next_number = (sync->next_number + 1) % members->slots;
        if (!seat || !seat_plays(seat))
            continue;
        ScoreRow row = score_row(world, seat);
        bool unchanged = rows_equal(&row, &seat->sent_score);
        if (!connection && unchanged)
            continue;
        /* When a newcomer gets a newer row than the others have, the row must go out again. */
        seat->sent_score = !connection || unchanged ? row : (ScoreRow){0};
        list->rows[batcher_next_row(&batcher, &list->count, SCORE_ROWS)] = row;
        most--;
    }
    /* Even with no row, the message says what a tick costs. */
    if (list->count == 0 && !connection)
        members_broadcast(members, &batcher.message);
    batcher_flush(&batcher, &list->count);
}

void score_sync_send_all(ScoreSync *sync, const Members *members, const World *world,
                         Connection *connection)
{
    send_scores(sync, members, world, connection, UINT32_MAX);
}

void score_sync_publish(ScoreSync *sync, const Members *members, const World *world, uint32_t most)
{
    send_scores(sync, members, world, NULL, most);
}
