/* What a campaign's players are told beyond the round and the entities, and what they can choose.
 */
#pragma once

#include "common/rules/rules.h"

enum {
    CAMPAIGN_ACTS = 4,
    WAVES_PER_ACT = 5,
    CAMPAIGN_WAVES = CAMPAIGN_ACTS * WAVES_PER_ACT,
    CAMPAIGN_MAX_PLAYERS = 32,
    OFFER_CARDS = 3,
    BURN_GAP_SECONDS = 4,
};

/* The round's next_tick is when each stage ends at the latest. */
typedef enum CampaignStage {
    STAGE_REST,    /* before a wave */
    STAGE_WAVE,    /* until it is cleared, or the next comes anyway */
    STAGE_BOSS,    /* at the round's next_tick, the floor burns for the first or the next time */
    STAGE_CLEARED, /* a moment after the last kill */
    STAGE_PICK,    /* the players choose upgrades */
    STAGE_RESULTS,
    STAGE_COUNT,
} CampaignStage;

/* A theme wave is mostly of one kind, and has more or fewer enemies than usual. */
/* clang-format off */
#define WAVE_THEMES(ROW) \
    /*  constant   title        kind             count, % */ \
    ROW(AIR_RAID,  "Air raid",  ENEMY_PATROLLER, 130) \
    ROW(STAMPEDE,  "Stampede",  ENEMY_CHASER,    130) \
    ROW(FIRESTORM, "Firestorm", ENEMY_DODGER,    45) \
    ROW(SWARM,     "Swarm",     ENEMY_MITE,      240) \
    ROW(PHALANX,   "Phalanx",   ENEMY_SHIELDER,  70)
/* clang-format on */

#define THEME_CONSTANT(constant, ...) THEME_OF_##constant,
typedef enum WaveTheme { THEME_OF_NOTHING, WAVE_THEMES(THEME_CONSTANT) WAVE_THEME_END } WaveTheme;
#undef THEME_CONSTANT

typedef struct CampaignStatus {
    uint8_t stage;      /* CampaignStage */
    uint8_t theme;      /* WaveTheme, of this wave or, in a rest, of the next */
    uint8_t difficulty; /* CampaignDifficulty */
    bool won;           /* the last boss has fallen, whatever came after */
    bool may_go_on;     /* in the results: the team can vote for endless waves */
    bool burning;       /* a boss fight has run over its time, and the floor has begun to burn */
    uint32_t act;       /* from 1. Endless waves count on, and take the four looks in turn. */
    uint32_t lives;
    uint32_t enemies_left;  /* of this wave, with those yet to appear */
    uint32_t waves_cleared; /* or outlasted */
    uint32_t bonus;         /* that each player got for the last wave */
    uint32_t seconds;       /* played, as of the last change of stage */
    uint32_t day;           /* of a daily run, from 1970 in UTC; or 0 */
    uint32_t first_wave;    /* with which the run began */
} CampaignStatus;

typedef enum Vote { VOTE_NONE, VOTE_ABSTAIN, VOTE_REMATCH, VOTE_GO_ON, VOTE_COUNT } Vote;

typedef struct Tallies {
    uint32_t damage, shots, hits; /* a shot is one hit, however many enemies it hurts */
    uint32_t revives, heals, harm_taken;
} Tallies;

typedef struct Build {
    uint32_t number; /* of the player */
    uint32_t picks;  /* made so far */
    bool has_offer;
    uint8_t offer[OFFER_CARDS]; /* Upgrade */
    uint8_t vote;               /* Vote */
    Tallies tallies;            /* as of the last change of stage */
    uint32_t count;
    Upgrades bullets[RULES_MAX_BULLETS];
} Build;

/* The bullet with the fewest upgrades among those that can take this one, or -1. */
int build_plainest_bullet(const Build *build, Upgrade upgrade);

typedef enum ChoiceType {
    CHOICE_PICK, /* the card `value` of the offer after `picks` picks, for the bullet `chamber` */
    CHOICE_PICK_ANY, /* whatever would be given when the time is up */
    CHOICE_MARK,     /* drop a marker `at` */
    CHOICE_VOTE,     /* `value` is a Vote */
} ChoiceType;

typedef struct Choice {
    uint8_t type; /* ChoiceType */
    uint8_t value, chamber;
    uint32_t picks;
    Vec2 at;
} Choice;

/* Each gives "" for a value that it does not know. */
const char *wave_theme_title(int theme);
const char *campaign_stage_name(int stage);

static inline uint32_t campaign_act_of(uint32_t wave)
{
    return (MAX(wave, 1) - 1) / WAVES_PER_ACT + 1;
}

static inline bool campaign_is_boss_wave(uint32_t wave)
{
    return wave > 0 && wave % WAVES_PER_ACT == 0;
}

EnemyKind campaign_boss_of(uint32_t act);

/* Each of a boss's phases takes an equal share of its health. */
int32_t campaign_boss_phases(EnemyKind boss);
