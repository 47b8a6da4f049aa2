/* The limits on what one client, one address and one room may do. Each is well above what honest
 * play needs. docs/security.md lists them for hosts. */
#pragma once

#include "common/base/token_bucket.h"

#define JOIN_TIMEOUT (10 * SECOND)
#define AWAY_AFTER (1500 * MILLISECOND)
#define SILENCE_TIMEOUT (5 * SECOND)
/* A client may say that it is waiting for the map for the grace, and then for as long as the map
 * would take on a slow link, up to the timeout. */
#define LOADING_GRACE (3 * SECOND)
#define LOADING_TIMEOUT (20 * SECOND)
enum { LOADING_BYTES_PER_SECOND = 3000 };

/* A member who has been present for this long is again owed a full hold of their seat. */
#define STEADY_AFTER (10 * SECOND)
/* A client sends an input four times a second, so one that is this quiet may have crashed. */
#define SUSPECT_AFTER (400 * MILLISECOND)

#define MESSAGE_RATE ((Rate){SECOND / 200, 1000})
#define KEY_EXCHANGE_RATE ((Rate){SECOND / 1000, 100})
#define RUSHED_KEY_EXCHANGE_RATE ((Rate){SECOND / 200, 20})
/* Less than all, so that one address cannot shut the others out. */
#define ADDRESS_KEY_EXCHANGE_RATE ((Rate){SECOND / 800, 80})
#define GUESS_RATE ((Rate){10 * SECOND, 10})
#define CHAT_RATE ((Rate){SECOND, 5})
#define REFUSED_CHAT_RATE ((Rate){SECOND, 20})
/* The lines that newcomers to a room start with, which is five each while this lasts. */
#define NEWCOMER_CHAT_RATE ((Rate){SECOND / 4, 160})
/* For those who came after the CROWD_MEMBERS who have been in a room longest. */
#define CROWD_CHAT_RATE ((Rate){SECOND / 10, 30})
/* Joins and leaves that a room is told of at once, and then in each two seconds. */
enum { MEMBER_CHANGES_BURST = 40, MEMBER_CHANGES_PER_PERIOD = 8 };
/* A client that is choosing a room asks for the list every two seconds, and at each turned page. */
#define BROWSE_RATE ((Rate){SECOND / 4, 20})
#define BROWSE_TIMEOUT (15 * 60 * SECOND)

#define LOBBY_COUNTDOWN_TIME (3 * SECOND)
/* How long those who are ready wait for the rest, once they are at least as many as the rest who
 * are not absent. A player is absent when away, or after doing nothing for a while. */
#define LOBBY_WAIT (45 * SECOND)
#define LOBBY_ABSENT_AFTER (30 * SECOND)
#define LOBBY_BROADCAST_RATE ((Rate){SECOND / 10, 20})
/* A leader who has no connection keeps the lead for this long, which is enough to reload a page. */
#define LEADER_ABSENCE (10 * SECOND)
#define REMOVED_ADDRESS_TIME (10 * 60 * SECOND)

/* Commands in the chat, and the same as messages. */
#define COMMAND_RATE ((Rate){SECOND, 10})
#define VOTE_TIME (30 * SECOND)
#define FAILED_VOTE_WAIT (60 * SECOND)
#define VOTED_OUT_TIME (10 * 60 * SECOND)

#define TYPE_LIST_RATE ((Rate){SECOND, 5})
#define BOARD_RATE ((Rate){SECOND / 4, 20})
#define SERVER_BOARD_RATE ((Rate){SECOND / 200, 50})

/* For each reason that a connection ends. */
#define LOG_RATE ((Rate){SECOND, 10})
