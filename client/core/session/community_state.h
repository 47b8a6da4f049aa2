/* What a server with CAPABILITY_COMMUNITY tells a member unasked: its policy, its greeting, the
 * vote that is under way and the record of the last round. Its texts are clean. */
#pragma once

#include "protocol/message.h"

/* Enough for the longest message of the day, and the few notices that come with it. */
enum { GREETING_SIZE = 1536 };

typedef struct CommunityNews {
    /* The notices that came between a newcomer's welcome and the policy, each ended by '\n'. */
    char greeting[GREETING_SIZE];
    uint32_t greetings; /* counts them, since a server that has restarted greets again */

    bool has_ballot;
    BallotStatus ballot;
    Micros ballot_opened, ballot_ends; /* one that has been decided ended when it was */

    bool has_recorded;
    Recorded recorded;
    Micros recorded_at;
} CommunityNews;

typedef struct CommunityState {
    bool ignores_news; /* set by the owner, for a client that nobody watches */
    uint8_t policy;    /* POLICY_LOGS_CHAT and the others */
    uint8_t greeting_stage;
    CommunityNews *news; /* NULL until there is some */
} CommunityState;

void community_state_destroy(CommunityState *community);

/* Starts a connection. Only a newcomer to a server with the capability is greeted. */
void community_state_begin(CommunityState *community, bool is_greeted);

/* Takes a policy, a ballot or a record, and ignores any other message. */
void community_state_apply(CommunityState *community, const Message *message, Micros now);

/* Gives true if the clean line is part of the greeting, and has been kept there. */
bool community_state_take_line(CommunityState *community, const Line *line);

/* Forgets a record that is not about the round which has just come to this phase. */
void community_state_note_round(CommunityState *community, RoundPhase phase, Micros now);

/* Never NULL. */
const CommunityNews *community_state_news(const CommunityState *community);

/* Whether a vote is open, and still waits for this member's answer. */
bool community_state_awaits_vote(const CommunityState *community, Micros now);
