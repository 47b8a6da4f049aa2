/* What is kept of a round that has ended. server/core makes it, and server/data stores it. */
#pragma once

#include "protocol/community_messages.h"
#include "protocol/player_key.h"

/* The names of the outcomes and of the difficulties, as they are stored and shown to hosts. */
extern const char *const outcome_names[OUTCOME_COUNT];
extern const char *const board_difficulty_names[BOARD_DIFFICULTIES];

/* A room type's game. Rounds are ranked together only if all of this is equal. */
typedef struct GameKey {
    char type[LABEL_SIZE]; /* empty unless the type has a file of its own */
    char preset[LABEL_SIZE];
    uint64_t changed_rules; /* a hash of those that differ from the preset's; 0 if none does */
} GameKey;

/* All zeros for generated arenas. */
typedef struct MapKey {
    char name[LABEL_SIZE];
    uint64_t hash; /* of its layout, and of those of its rules that are in force */
} MapKey;

typedef struct BoardKey {
    GameKey game;
    uint8_t difficulty;
    uint32_t day;       /* of a daily run, or 0 */
    uint32_t team_size; /* the most who played at once */
    MapKey map;
} BoardKey;

/* clang-format off */
#define PLAYER_FIGURES(ROW) \
    ROW(score) ROW(kills) ROW(downs) \
    ROW(damage) ROW(shots) ROW(hits) ROW(revives) ROW(heals) ROW(harm_taken)
/* clang-format on */

/* Only the campaign counts the figures from `damage` on. */
#define FIGURE_FIELD(name) uint32_t name;
typedef struct PlayerRecord {
    char name[NAME_SIZE], identity[FINGERPRINT_SIZE];
    bool is_bot, is_erased;
    uint32_t last_wave; /* in which they played */
    PLAYER_FIGURES(FIGURE_FIELD)
} PlayerRecord;
#undef FIGURE_FIELD

typedef struct ReplayLink {
    char name[REPLAY_NAME_SIZE]; /* empty if the round has no replay */
    bool is_listed; /* its room was public throughout, so anyone may be told the name */
} ReplayLink;

typedef struct RoundRecord {
    /* A campaign that is won and then goes on ends twice. The second record has the same random
     * `uid`, and replaces the first. */
    uint64_t uid;
    bool is_second_end;
    int64_t started, ended; /* in seconds from 1970 */
    uint32_t room_id;       /* in the running server */
    char room[NAME_SIZE], room_type[LABEL_SIZE];
    const char *mode;
    BoardKey board;
    bool is_varied; /* by a leader, in more than its difficulty */
    bool is_ranked;
    RoundOutcome outcome;
    uint32_t wave, seconds;
    ReplayLink replay;
    uint32_t player_count;
    PlayerRecord players[];
} RoundRecord;

uint32_t round_record_score(const RoundRecord *record);
