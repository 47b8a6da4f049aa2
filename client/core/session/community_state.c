#include "client/core/session/community_state.h"

#include "common/base/text.h"

#include <stdlib.h>
#include <string.h>

/* The records are written on another thread, so one may overtake the end of its own round. */
#define RECORD_LEAD SECOND
#define LONGEST_BALLOT (10 * 60 * SECOND)

enum { GREETING_OVER, GREETING_AWAITED, GREETING_BEGUN };

static CommunityNews *news_of(CommunityState *community)
{
    if (!community->news)
        community->news = allocate(1, sizeof *community->news);
    return community->news;
}

void community_state_destroy(CommunityState *community)
{
    free(community->news);
}

void community_state_begin(CommunityState *community, bool is_greeted)
{
    community->policy = 0;
    community->greeting_stage =
        is_greeted && !community->ignores_news ? GREETING_AWAITED : GREETING_OVER;
    if (community->news)
        community->news->has_ballot = community->news->has_recorded = false;
}

static void take_ballot(CommunityNews *news, const BallotStatus *status, Micros now)
{
    BallotStatus *kept = &news->ballot;
    if (!news->has_ballot || kept->stage != BALLOT_OPEN)
        news->ballot_opened = now;
    news->has_ballot = status->stage <= BALLOT_FAILED;
    *kept = *status;
    text_copy_clean(kept->target, NAME_SIZE, status->target);
    text_copy_clean(kept->caller, NAME_SIZE, status->caller);
    Micros left = MIN(status->left_ms * MILLISECOND, LONGEST_BALLOT);
    news->ballot_ends = now + (status->stage == BALLOT_OPEN ? left : 0);
}

static void take_recorded(CommunityNews *news, const Recorded *recorded, Micros now)
{
    news->has_recorded = true;
    news->recorded = *recorded;
    news->recorded_at = now;
    text_copy_clean(news->recorded.board.room_type, LABEL_SIZE, recorded->board.room_type);
}

void community_state_apply(CommunityState *community, const Message *message, Micros now)
{
    if (message->type == MESSAGE_POLICY) {
        community->policy = message->policy.flags;
        community->greeting_stage = GREETING_OVER;
    } else if (message->type == MESSAGE_BALLOT && !community->ignores_news) {
        take_ballot(news_of(community), &message->ballot, now);
    } else if (message->type == MESSAGE_RECORDED && !community->ignores_news) {
        take_recorded(news_of(community), &message->recorded, now);
    }
}

bool community_state_take_line(CommunityState *community, const Line *line)
{
    if (community->greeting_stage == GREETING_OVER || line->kind != LINE_NOTICE || line->number > 0)
        return false;
    CommunityNews *news = news_of(community);
    if (community->greeting_stage == GREETING_AWAITED) {
        community->greeting_stage = GREETING_BEGUN;
        news->greeting[0] = '\0';
        news->greetings++;
    }
    size_t used = strlen(news->greeting), length = strlen(line->text);
    if (length == 0 || used + length + sizeof "\n" > GREETING_SIZE)
        return false;
    memcpy(news->greeting + used, line->text, length);
    memcpy(news->greeting + used + length, "\n", sizeof "\n");
    return true;
}

void community_state_note_round(CommunityState *community, RoundPhase phase, Micros now)
{
    CommunityNews *news = community->news;
    if (news && (phase != ROUND_OVER || now - news->recorded_at > RECORD_LEAD))
        news->has_recorded = false;
}

const CommunityNews *community_state_news(const CommunityState *community)
{
    static const CommunityNews none;
    return community->news ? community->news : &none;
}

bool community_state_awaits_vote(const CommunityState *community, Micros now)
{
    const CommunityNews *news = community_state_news(community);
    return news->has_ballot && news->ballot.may_vote && now < news->ballot_ends;
}
