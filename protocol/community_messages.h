/* The messages by which a client learns of a server's room types and leaderboards, and by which
 * its player moderates and votes. They pass only between a client and a server that both have
 * CAPABILITY_COMMUNITY. */
#pragma once

#include "protocol/sizes.h"
#include "protocol/stream.h"
#include "protocol/web_address.h"

enum {
    ROOM_TYPES_MAX = 32,
    BOARD_ROWS = 10,
    BOARD_NAMES = 8,
    BOARD_LARGEST_TEAM = 32, /* larger teams share its boards */
    BOARD_DIFFICULTIES = 3,
    BOARD_LOWEST_RANK = 100, /* that a round is told of */
    SANCTION_MAX_SECONDS = 10 * 366 * 24 * 60 * 60,
};

enum {
    POLICY_LOGS_CHAT = 1,
    POLICY_KEEPS_ROUNDS = 2,
    POLICY_ALLOWS_VOTES = 4, /* in this room */
    POLICY_MODERATOR = 8,    /* this member is one */
};

/* How the server treats one member. It comes after the welcome, and again when it changes. */
typedef struct Policy {
    uint8_t flags;
    char room_type[LABEL_SIZE];
} Policy;

enum { TYPE_HAS_PASSWORD = 1, TYPE_ALWAYS_OPEN = 2, TYPE_DAILY = 4, TYPE_CHANGED_RULES = 8 };

/* One of the `count` types of room that a player can make. The first is the server's own game. */
typedef struct RoomTypeRow {
    uint32_t index, count;
    char name[LABEL_SIZE], title[LABEL_SIZE], description[DESCRIPTION_SIZE];
    uint32_t size;
    uint8_t flags;
} RoomTypeRow;

enum { ANY_DIFFICULTY = 255 };

/* Names one leaderboard. In a query, the server chooses whatever is left open. */
typedef struct BoardName {
    char room_type[LABEL_SIZE]; /* or empty */
    uint8_t difficulty;         /* from 0 for easy; or ANY_DIFFICULTY */
    uint32_t team_size;         /* or 0 */
    uint32_t day;               /* of a daily run, from 1970; or 0 */
    char map[LABEL_SIZE];       /* a map's name, "generated", or empty */
} BoardName;

typedef enum QueryType { QUERY_ROOM_TYPES, QUERY_BOARD } QueryType;

typedef struct ClientQuery {
    uint8_t type; /* QueryType */
    BoardName board;
} ClientQuery;

typedef enum BoardStatus {
    BOARD_READY,
    BOARD_NOT_KEPT, /* the server keeps no rounds of this type */
    BOARD_BUSY,     /* ask again in a moment */
    BOARD_FAILED,   /* its records cannot be read */
} BoardStatus;

/* The answer to a query. A message for each of its rows follows. */
typedef struct BoardHeader {
    uint8_t status; /* BoardStatus */
    BoardName name;
    char title[LABEL_SIZE];
    uint8_t flags;       /* of its room type */
    uint32_t team_sizes; /* bit n - 1 is set if the same board for teams of n has a round */
    uint32_t count;
    /* Only a server with maps sends these and name.map. A client steps through them by the last
     * two. */
    char map_title[LABEL_SIZE], previous_map[LABEL_SIZE], next_map[LABEL_SIZE];
    WebAddress web; /* for the links to replays, since a client that browses has had no WELCOME */
} BoardHeader;

typedef enum RoundOutcome {
    OUTCOME_LOST,
    OUTCOME_WON,
    OUTCOME_ABANDONED, /* by its players */
    OUTCOME_STOPPED,   /* with the server */
    OUTCOME_COUNT,
} RoundOutcome;

enum { BOARD_NAME_BOT = 1, BOARD_NAME_OWN = 2, BOARD_NAME_ERASED = 4 };

typedef struct BoardRow {
    uint32_t rank;   /* from 1 */
    uint32_t round;  /* its number in the server's records */
    uint32_t day;    /* on which it ended, from 1970 */
    uint8_t outcome; /* RoundOutcome */
    uint32_t wave, score, seconds;
    uint32_t players, bots; /* who took part; the bots are among the players */
    uint32_t count;         /* of those who scored most */
    struct BoardPlayer {
        char name[NAME_SIZE];
        uint8_t flags;
    } names[BOARD_NAMES];
    char replay[REPLAY_NAME_SIZE]; /* empty unless anyone may watch it */
} BoardRow;

/* The room's last round is safely in the server's records. */
typedef struct Recorded {
    uint32_t round;
    bool is_ranked;
    uint32_t rank; /* 0 if it is below BOARD_LOWEST_RANK */
    BoardName board;
    char replay[REPLAY_NAME_SIZE]; /* or empty */
} Recorded;

typedef enum ModerationType {
    MODERATE_VOTE_OUT, /* starts a vote on the target */
    MODERATE_YES,
    MODERATE_NO,
    /* The rest are a moderator's. */
    MODERATE_KICK,
    MODERATE_MUTE,
    MODERATE_UNMUTE,
    MODERATE_BAN,
} ModerationType;

typedef struct ModerationRequest {
    uint8_t type;    /* ModerationType */
    uint32_t target; /* a member's number, if that is still the one called `name` */
    char name[NAME_SIZE];
    uint32_t seconds; /* 0 for good or, with a kick, to let them straight back */
    char reason[REASON_SIZE];
} ModerationRequest;

typedef enum BallotStage { BALLOT_OPEN, BALLOT_PASSED, BALLOT_FAILED } BallotStage;

/* A vote on removing a member. */
typedef struct BallotStatus {
    uint8_t stage; /* BallotStage */
    bool may_vote; /* this member, who has not yet */
    uint32_t yes, no, voters, left_ms;
    char target[NAME_SIZE], caller[NAME_SIZE];
} BallotStatus;

void stream_policy(Stream *stream, Policy *policy);
void stream_room_type(Stream *stream, RoomTypeRow *row);
void stream_query(Stream *stream, ClientQuery *query);
void stream_board_header(Stream *stream, BoardHeader *header);
void stream_board_row(Stream *stream, BoardRow *row);
void stream_recorded(Stream *stream, Recorded *recorded);
void stream_moderation_request(Stream *stream, ModerationRequest *request);
void stream_ballot_status(Stream *stream, BallotStatus *status);
