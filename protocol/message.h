/* Reads and writes the messages of the reliable control channel. docs/protocol.md specifies
 * them.
 *
 * A packet holds one message: a type byte and its fields. A reader ignores unknown types, and
 * any bytes after the fields that it knows, so later releases can add both. */
#pragma once

#include "common/rules/drawn/map_caption.h"
#include "common/rules/round.h"
#include "protocol/campaign_messages.h"
#include "protocol/community_messages.h"
#include "protocol/player_key.h"
#include "protocol/reason.h"
#include "protocol/room_messages.h"
#include "protocol/web_address.h"

enum {
    PROTOCOL_OLDEST = 1,
    PROTOCOL_NEWEST = 1,
    DEFAULT_PORT = 7777,

    TOKEN_BYTES = 16,
    /* The most rows in one message. A longer list takes several. */
    RULE_ROWS = 20,
    MEMBER_ROWS = 20,
    SCORE_ROWS = 48,
    MAP_RUNS = 360,
    MAP_MAX_RUN = 16383,
    CHANGE_ROWS = 200,
};

typedef enum MessageType {
    MESSAGE_HELLO = 1,
    MESSAGE_KEYS,
    MESSAGE_GOODBYE,
    MESSAGE_JOIN,
    MESSAGE_WELCOME,
    MESSAGE_RULES,
    MESSAGE_MAP,
    MESSAGE_CELLS,
    MESSAGE_CHANGES,
    MESSAGE_MEMBERS,
    MESSAGE_SCORES,
    MESSAGE_ROUND,
    MESSAGE_SAY,
    MESSAGE_LINE,
    MESSAGE_INPUT,    /* state channel: input.h */
    MESSAGE_SNAPSHOT, /* state channel: snapshot.h */
    /* These need CAPABILITY_ROOMS: room_messages.h. */
    MESSAGE_BROWSE,
    MESSAGE_ROOMS,
    MESSAGE_LOBBY,
    MESSAGE_SETTING,
    MESSAGE_REQUEST,
    /* These need CAPABILITY_CAMPAIGN: campaign_messages.h. */
    MESSAGE_CAMPAIGN,
    MESSAGE_BUILD,
    MESSAGE_CHOICE,
    /* These need CAPABILITY_COMMUNITY: community_messages.h. */
    MESSAGE_POLICY,
    MESSAGE_QUERY,
    MESSAGE_ROOM_TYPE,
    MESSAGE_BOARD,
    MESSAGE_BOARD_ROW,
    MESSAGE_RECORDED,
    MESSAGE_MODERATE,
    MESSAGE_BALLOT,
} MessageType;

/* What a client or a server can do beyond version 1. The join offers the client's, and the welcome
 * answers with those that both have. */
enum {
    CAPABILITY_ROOMS = 1,
    CAPABILITY_CAMPAIGN = 2,
    CAPABILITY_COMMUNITY = 4,
    CAPABILITY_RESEND = 8,
    CAPABILITY_RELEASE = 16,
    CAPABILITIES_KNOWN = CAPABILITY_ROOMS | CAPABILITY_CAMPAIGN | CAPABILITY_COMMUNITY |
                         CAPABILITY_RESEND | CAPABILITY_RELEASE,
};

/* Whether a peer with these capabilities knows the type. It must ignore any other, unread. */
static inline bool message_is_known(uint8_t type, uint32_t capabilities)
{
    if (type >= MESSAGE_POLICY)
        return type <= MESSAGE_BALLOT && (capabilities & CAPABILITY_COMMUNITY);
    if (type >= MESSAGE_CAMPAIGN)
        return capabilities & CAPABILITY_CAMPAIGN;
    return type <= (capabilities & CAPABILITY_ROOMS ? MESSAGE_REQUEST : MESSAGE_SNAPSHOT);
}

typedef struct Hello {
    uint32_t oldest, newest; /* protocol versions */
    uint8_t ephemeral_key[KEY_BYTES];
} Hello;

typedef struct Keys {
    uint32_t version;
    uint8_t identity_key[KEY_BYTES], ephemeral_key[KEY_BYTES];
} Keys;

typedef struct Goodbye {
    uint8_t reason;
    char text[SENTENCE_SIZE];
} Goodbye;

enum {
    JOIN_SPECTATE = 1,
    JOIN_RESUME = 2,
    JOIN_IDENTITY = 4,
    JOIN_CAPABILITIES = 8,
    JOIN_BOT = 16,
    JOIN_ANY_ROOM = 32, /* the room that it names is one that the server chose or listed */
};

typedef enum JoinIntent {
    INTENT_JOIN,       /* the named room, or one that the server opened, as version 1 does */
    INTENT_QUICK_PLAY, /* the same, or else a public room that a player made */
    INTENT_BROWSE,     /* no room yet, but the list of them */
    INTENT_CREATE,     /* a new room with a lobby; with no name, the server makes one up */
} JoinIntent;

enum {
    CREATE_PUBLIC = 1,
    CREATE_START_AT_ONCE = 2,
    CREATE_IF_MISSING =
        4, /* with any intent: the named room had a lobby, and is to have one again */
};

/* The name and room buffers are larger than the server allows, so that it can refuse a long one
 * with an explanation rather than as a malformed message. */
typedef struct Join {
    uint8_t flags;
    char name[SENTENCE_SIZE], room[SENTENCE_SIZE], password[PASSWORD_SIZE];
    uint8_t token[TOKEN_BYTES]; /* JOIN_RESUME */
    uint32_t last_line;         /* JOIN_RESUME: the number of the last line that arrived */
    IdentityProof proof;        /* JOIN_IDENTITY */
    uint32_t capabilities;      /* JOIN_CAPABILITIES */
    /* CAPABILITY_ROOMS */
    uint8_t intent, create_flags;
    char room_password[PASSWORD_SIZE];
    char room_type[LABEL_SIZE]; /* CAPABILITY_COMMUNITY: of a room to make; empty for the default */
} Join;

typedef struct Welcome {
    uint32_t number; /* the client's own, among the room's members */
    uint8_t token[TOKEN_BYTES];
    char room[NAME_SIZE], server[NAME_SIZE];
    uint32_t last_line;  /* the client will get every line after this one */
    uint32_t lines_said; /* SAY messages that have come from this seat */
    uint32_t capabilities;
    WebAddress web;           /* CAPABILITY_ROOMS */
    char release[LABEL_SIZE]; /* CAPABILITY_RELEASE */
} Welcome;

typedef struct RuleList {
    uint32_t count;
    struct RuleRow {
        char name[RULE_NAME_SIZE];
        int32_t value;
    } rows[RULE_ROWS];
} RuleList;

/* It begins a map, whose cells follow. Only a drawn map's caption is sent. */
typedef struct MapHeader {
    int32_t width, height;
    MapCaption caption;
} MapHeader;

/* The next cells of the map, in reading order, as runs of equal ones. */
typedef struct CellRuns {
    uint32_t count;
    struct CellRun {
        Cell cell;
        uint32_t length;
    } runs[MAP_RUNS];
} CellRuns;

typedef struct CellChanges {
    uint32_t count;
    struct CellChange {
        Tile tile;
        Cell cell;
    } rows[CHANGE_ROWS];
} CellChanges;

typedef enum Presence {
    PRESENCE_GONE,
    PRESENCE_PLAYING,
    PRESENCE_SPECTATING,
    PRESENCE_AWAY,
} Presence;

typedef struct MemberList {
    uint32_t count;
    struct MemberRow {
        uint32_t number;
        uint8_t presence;
        char name[NAME_SIZE];
    } rows[MEMBER_ROWS];
} MemberList;

typedef struct ScoreRow {
    uint32_t number, score, kills, downs;
    uint8_t health;
    Tile tile;
} ScoreRow;

typedef struct ScoreList {
    uint32_t tick_us; /* what a tick of this room costs the server */
    uint32_t count;
    ScoreRow rows[SCORE_ROWS];
} ScoreList;

typedef struct Say {
    char text[CHAT_SIZE];
} Say;

typedef enum LineKind {
    LINE_CHAT,   /* `name` said `text` */
    LINE_NOTICE, /* the server or its host says `text` */
    LINE_JOINED,
    LINE_LEFT,
    LINE_DOWNED, /* `name` was downed by `text`: a kind of enemy, "fire" or a player's name */
} LineKind;

typedef struct Line {
    uint32_t number; /* counts the room's lines; 0 for one that is meant for this client alone */
    uint8_t kind;
    uint32_t member;
    char name[NAME_SIZE], text[CHAT_SIZE];
} Line;

typedef struct Message {
    uint8_t type;
    union {
        Hello hello;
        Keys keys;
        Goodbye goodbye;
        Join join;
        Welcome welcome;
        RuleList rules;
        MapHeader map;
        CellRuns cells;
        CellChanges changes;
        MemberList members;
        ScoreList scores;
        Round round; /* read with only the low 16 bits of its tick */
        Say say;
        Line line;
        uint32_t browse_from;
        RoomList rooms;
        LobbyStatus lobby;
        Setting setting;
        LobbyRequest request;
        CampaignStatus campaign;
        Build build;
        Choice choice;
        Policy policy;
        ClientQuery query;
        RoomTypeRow room_type;
        BoardHeader board;
        BoardRow board_row;
        Recorded recorded;
        ModerationRequest moderation;
        BallotStatus ballot;
    };
} Message;

/* Fills an empty list with the map's cells from `*next` on, and moves that past them. */
void cell_runs_fill(CellRuns *list, const Map *map, int32_t *next);

/* Gives the size. The message must be a valid one. */
size_t message_write(const Message *message, uint8_t bytes[MESSAGE_MAX_BYTES]);

/* Gives NULL, or what is wrong with the bytes. An unknown type is read as just its type. */
const char *message_read(Message *message, const uint8_t *bytes, size_t size);
