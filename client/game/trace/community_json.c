#include "client/game/trace/community_json.h"

#include "client/game/view/community_view.h"

#include <string.h>

static json_t *ballot_of(const FrameView *frame)
{
    static const char *const stages[] = {"open", "passed", "failed"};
    const CommunityState *community = &frame->room->community;
    const BallotStatus *ballot = &community_state_news(community)->ballot;
    if (frame->layout.ballot.width <= 0)
        return NULL;
    return json_pack("{ss ss ss si si si sb}", "stage", stages[ballot->stage], "target",
                     ballot->target, "caller", ballot->caller, "yes", (int)ballot->yes, "no",
                     (int)ballot->no, "voters", (int)ballot->voters, "may_vote",
                     community_state_awaits_vote(community, frame->now));
}

json_t *community_json_of(const FrameView *frame)
{
    const CommunityState *community = &frame->room->community;
    size_t greeting = strlen(community_state_news(community)->greeting);
    int policy = community->policy;
    return json_pack("{sb sb sb sb si ss so*}", "logs_chat", policy & POLICY_LOGS_CHAT,
                     "keeps_rounds", policy & POLICY_KEEPS_ROUNDS, "allows_votes",
                     policy & POLICY_ALLOWS_VOTES, "moderator", policy & POLICY_MODERATOR,
                     "greeting_unread", (int)(greeting - MIN(frame->greeting_read, greeting)),
                     "record", record_note(frame->room).text, "ballot", ballot_of(frame));
}

static json_t *row_of(const BoardRow *row)
{
    json_t *names = json_array();
    for (const struct BoardPlayer *player = row->names; player < row->names + row->count; player++)
        json_array_append_new(names, json_pack("{ss sb sb sb}", "name", player->name, "bot",
                                               player->flags & BOARD_NAME_BOT, "own",
                                               player->flags & BOARD_NAME_OWN, "erased",
                                               player->flags & BOARD_NAME_ERASED));
    return json_pack("{si sI sb sI sI so}", "rank", (int)row->rank, "wave", (json_int_t)row->wave,
                     "won", row->outcome == OUTCOME_WON, "score", (json_int_t)row->score, "seconds",
                     (json_int_t)row->seconds, "players", names);
}

json_t *community_json_rows(const Leaderboard *board, size_t first, size_t end)
{
    json_t *rows = json_array();
    for (size_t i = first; i < end; i++)
        json_array_append_new(rows, row_of(&board->rows[i]));
    return rows;
}
