/* A vote on removing a member from a public room.
 *
 * The voters are the people who were playing when it began, and the target counts as a no. Each
 * address has one vote, which its voters share equally, so opening more windows wins nobody more.
 * It takes two people to say yes. It passes at once with more than half of the votes, and when the
 * time is up with at least half and more than said no. It fails if the target has been made a
 * moderator meanwhile. */
#pragma once

#include "server/core/community/community.h"

/* Each gives false with the words for the member who asked. */
bool ballot_open(Community *community, const Seat *caller, const MemberInfo *target,
                 Problem *refusal, Micros now);
bool ballot_cast(Community *community, const Seat *voter, bool yes, Problem *refusal, Micros now);

/* Call it a few times a second. */
void ballots_check_time(Community *community, Micros now);
