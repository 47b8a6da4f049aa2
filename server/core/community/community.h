/* The state behind a server's message of the day, chat log, moderators, votes and leaderboards, and
 * what members are told of them. The other modules of this folder share it. */
#pragma once

#include "server/core/access/access_control.h"
#include "server/core/community/hooks.h"
#include "server/core/session/session.h"

enum { MOTD_SIZE = 960 + 1 };

typedef struct CommunityConfig {
    char motd[MOTD_SIZE]; /* the two characters \n part its lines */
    int32_t chat_log, vote_kick;
} CommunityConfig;

typedef struct Community {
    CommunityConfig config;
    ServerHooks hooks;
    const AccessControl *access;
    Sessions *sessions;
    uint32_t open_ballots; /* no fewer than there are */
    TokenBucket board_queries;
} Community;

/* Tells everyone of whatever changes for them. */
void community_configure(Community *community, const CommunityConfig *config);

/* Call it when a connection has been attached to a seat. */
void community_welcome(const Community *community, Seat *seat, bool resumed);

/* Works out afresh whether the member is a moderator, and tells them of a change. */
void community_review_moderator(const Community *community, Seat *seat);

/* Sends the member their policy, if it has changed. */
void community_publish_policy(const Community *community, Seat *seat);

/* Whether anyone may walk into the room, so that its players need a vote to get someone out. */
bool room_is_public(const Room *room);
