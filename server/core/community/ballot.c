#include "server/core/community/ballot.h"

#include "common/base/text.h"
#include "server/core/connection/limits.h"

#include <stdio.h>
#include <stdlib.h>

/* WHOLE_VOTE divides evenly among up to 16 voters. */
enum { WHOLE_VOTE = 720720, LEAST_YES = 2, MOST_VOTERS = 64, CALLERS_REMEMBERED = 16 };

typedef struct Voter {
    uint32_t id, weight;
    IpAddress ip;
    enum { UNDECIDED, SAID_YES, SAID_NO } answer;
} Voter;

/* The room frees it. */
typedef struct Ballot {
    bool is_open;
    Micros ends;
    MemberInfo caller, target;
    Voter voters[MOST_VOTERS];
    uint32_t voter_count;
    uint32_t failures;
    struct FailedCall {
        Person caller;
        Micros at;
    } failed[CALLERS_REMEMBERED];
} Ballot;

typedef struct VoteCount {
    uint32_t yes, no; /* people */
    uint32_t yes_weight, no_weight, all_weight;
} VoteCount;

static VoteCount count_votes(const Ballot *ballot)
{
    VoteCount count = {0};
    for (const Voter *voter = ballot->voters; voter < ballot->voters + ballot->voter_count;
         voter++) {
        count.all_weight += voter->weight;
        count.yes += voter->answer == SAID_YES;
        count.no += voter->answer == SAID_NO;
        count.yes_weight += voter->answer == SAID_YES ? voter->weight : 0;
        count.no_weight += voter->answer == SAID_NO ? voter->weight : 0;
    }
    return count;
}

static Voter *find_voter(Ballot *ballot, uint32_t id)
{
    for (uint32_t i = 0; i < ballot->voter_count; i++)
        if (ballot->voters[i].id == id)
            return &ballot->voters[i];
    return NULL;
}

static void publish(const Room *room, BallotStage stage, Micros now)
{
    Ballot *ballot = room->ballot;
    VoteCount count = count_votes(ballot);
    Message message = {.type = MESSAGE_BALLOT,
                       .ballot = {.stage = (uint8_t)stage,
                                  .yes = count.yes,
                                  .no = count.no,
                                  .voters = ballot->voter_count,
                                  .left_ms = (uint32_t)(MAX(ballot->ends - now, 0) / MILLISECOND)}};
    text_copy(message.ballot.target, NAME_SIZE, ballot->target.name);
    text_copy(message.ballot.caller, NAME_SIZE, ballot->caller.name);
    MEMBERS_EACH (seat, &room->members) {
        if (!seat->connection || !seat_knows_community(seat))
            continue;
        const Voter *voter = find_voter(ballot, seat->id);
        message.ballot.may_vote = stage == BALLOT_OPEN && voter && voter->answer == UNDECIDED;
        connection_send(seat->connection, &message);
    }
}

static void announce(Room *room, const char *text)
{
    chat_post(&room->chat, &room->members, LINE_NOTICE, NULL, text);
}

/* The target may have left and come back during the vote. */
static Seat *find_target(const Room *room, const MemberInfo *target)
{
    Seat *found = members_find_id(&room->members, target->id);
    MEMBERS_EACH (seat, &room->members)
        if (!found && seat->id > target->id && person_is_same(&seat->person, &target->person))
            found = seat;
    return found;
}

/* The room closes if the target was the last in it. */
static void remove_target(Community *community, Room *room, VoteCount count, Micros now)
{
    const Ballot *ballot = room->ballot;
    ModeratorOrder order = {MODERATE_VOTE_OUT, ballot->caller, ballot->target,
                            .seconds = VOTED_OUT_TIME / SECOND};
    snprintf(order.reason, sizeof order.reason, "%u of %u players voted yes", count.yes,
             ballot->voter_count);
    if (community->hooks.moderate)
        community->hooks.moderate(community->hooks.moderation, &order);
    Seat *seat = find_target(room, &order.target);
    room_bar(room, seat,
             (Removal){order.target.person, .by_vote = true,
                       .address_barred_until = now + VOTED_OUT_TIME,
                       .identity_barred_until = now + VOTED_OUT_TIME});
    if (seat)
        sessions_evict(community->sessions, seat, REASON_VOTED_OUT, NULL, now);
}

static void close_ballot(Community *community, Room *room, bool passed, Micros now)
{
    Ballot *ballot = room->ballot;
    ballot->is_open = false;
    publish(room, passed ? BALLOT_PASSED : BALLOT_FAILED, now);
    Problem notice;
    problem_set(&notice, "The vote to remove %s has %s.", text_quote(ballot->target.name).text,
                passed ? "passed" : "failed");
    announce(room, notice.text);
    if (passed)
        remove_target(community, room, count_votes(ballot), now);
    else
        ballot->failed[ballot->failures++ % CALLERS_REMEMBERED] =
            (struct FailedCall){ballot->caller.person, now};
}

static void judge(Community *community, Room *room, Micros now)
{
    const Ballot *ballot = room->ballot;
    VoteCount count = count_votes(ballot);
    bool was_promoted = access_is_moderator(community->access, &ballot->target.person);
    bool is_final =
        was_promoted || now >= ballot->ends || count.yes + count.no == ballot->voter_count;
    bool has_enough =
        is_final ? 2 * count.yes_weight >= count.all_weight && count.yes_weight > count.no_weight
                 : 2 * count.yes_weight > count.all_weight;
    bool passed = has_enough && count.yes >= LEAST_YES && !was_promoted;
    if (passed || is_final || 2 * count.no_weight >= count.all_weight)
        close_ballot(community, room, passed, now);
    else
        publish(room, BALLOT_OPEN, now);
}

static bool may_vote(const Seat *seat)
{
    return seat_plays(seat) && seat->connection && !seat->says_bot;
}

static void list_voters(Ballot *ballot, const Members *members)
{
    Voter *voters = ballot->voters;
    voters[0] = (Voter){ballot->caller.id, .ip = ballot->caller.person.ip, .answer = SAID_YES};
    voters[1] = (Voter){ballot->target.id, .ip = ballot->target.person.ip, .answer = SAID_NO};
    ballot->voter_count = 2;
    MEMBERS_EACH (seat, members)
        if (may_vote(seat) && ballot->voter_count < MOST_VOTERS && !find_voter(ballot, seat->id))
            voters[ballot->voter_count++] = (Voter){seat->id, .ip = seat->person.ip};
    for (uint32_t i = 0; i < ballot->voter_count; i++) {
        uint32_t sharing = 1;
        for (uint32_t j = 0; j < ballot->voter_count; j++)
            sharing += j != i && ip_same_subscriber(voters[i].ip, voters[j].ip);
        voters[i].weight = WHOLE_VOTE / sharing;
    }
}

static bool has_just_failed(const Ballot *ballot, const Seat *caller, Micros now)
{
    for (uint32_t i = 0; i < MIN(ballot->failures, CALLERS_REMEMBERED); i++)
        if (now - ballot->failed[i].at < FAILED_VOTE_WAIT &&
            (ip_same_subscriber(ballot->failed[i].caller.ip, caller->person.ip) ||
             person_is_same(&ballot->failed[i].caller, &caller->person)))
            return true;
    return false;
}

static bool check_call(const Community *community, const Seat *caller, const MemberInfo *target,
                       Problem *refusal, Micros now)
{
    const Ballot *ballot = caller->room->ballot;
    if (!community->config.vote_kick)
        return problem_set(refusal, "This server does not hold votes.");
    if (!room_is_public(caller->room))
        return problem_set(refusal, "Votes are held only in public rooms.");
    if (!may_vote(caller))
        return problem_set(refusal, "Only a player can call a vote.");
    if (access_is_muted(community->access, &caller->person, refusal))
        return false;
    if (target->id == caller->id || target->is_moderator)
        return problem_set(refusal, "You cannot call a vote on yourself or on a moderator.");
    if (ballot && ballot->is_open)
        return problem_set(refusal, "Another vote is under way.");
    if (ballot && has_just_failed(ballot, caller, now))
        return problem_set(refusal, "A vote that was called from your address has just failed. "
                                    "Wait a minute.");
    return true;
}

bool ballot_open(Community *community, const Seat *caller, const MemberInfo *target,
                 Problem *refusal, Micros now)
{
    if (!check_call(community, caller, target, refusal, now))
        return false;
    Room *room = caller->room;
    if (!room->ballot)
        room->ballot = allocate(1, sizeof *room->ballot);
    Ballot *ballot = room->ballot;
    ballot->caller = room_describe_member(caller);
    ballot->target = *target;
    list_voters(ballot, &room->members);
    if (ballot->voter_count <= LEAST_YES)
        return problem_set(refusal, "A vote needs another player besides the two of you.");
    ballot->is_open = true;
    ballot->ends = now + VOTE_TIME;
    community->open_ballots++;
    Problem notice;
    problem_set(&notice, "%s wants to remove %s. Type /yes or /no.", text_quote(caller->name).text,
                text_quote(target->name).text);
    announce(room, notice.text);
    judge(community, room, now);
    return true;
}

bool ballot_cast(Community *community, const Seat *voter, bool yes, Problem *refusal, Micros now)
{
    Ballot *ballot = voter->room->ballot;
    if (!ballot || !ballot->is_open)
        return problem_set(refusal, "No vote is under way.");
    Voter *own = find_voter(ballot, voter->id);
    if (!own)
        return problem_set(refusal, "Only those who were playing when the vote began can vote.");
    if (own->answer != UNDECIDED)
        return problem_set(refusal, "Your vote has been counted already.");
    own->answer = yes ? SAID_YES : SAID_NO;
    judge(community, voter->room, now);
    return true;
}

void ballots_check_time(Community *community, Micros now)
{
    if (community->open_ballots == 0)
        return;
    community->open_ballots = 0;
    POOL_EACH (Room, room, &community->sessions->directory->rooms) {
        if (!room->ballot || !room->ballot->is_open)
            continue;
        community->open_ballots++;
        if (now >= room->ballot->ends)
            judge(community, room, now);
    }
}
