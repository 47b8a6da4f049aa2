/* The player's personal bests in the campaign, and the JSON in which they are stored.
 * docs/client.md has the format. */
#pragma once

#include "common/campaign/status.h"

enum { BESTS_VERSION = 1, BESTS_TEXT_SIZE = 2048 };

/* All zero is none. */
typedef struct Best {
    uint32_t waves;       /* the most that were cleared, with any endless ones */
    uint32_t win_seconds; /* of the fastest win, or 0 */
} Best;

/* The daily run has bests of its own, and only those of one day are kept. */
typedef struct Bests {
    Best campaign[CAMPAIGN_DIFFICULTIES], daily[CAMPAIGN_DIFFICULTIES];
    uint32_t day;
} Bests;

typedef struct BestText {
    char text[48];
} BestText;

extern const char *const difficulty_titles[CAMPAIGN_DIFFICULTIES];

/* `day` is that of a daily run, or 0. */
Best bests_find(const Bests *bests, uint32_t day, CampaignDifficulty difficulty);

/* Takes in a finished run, and says whether that improved anything. */
bool bests_record(Bests *bests, const CampaignStatus *run);

/* On failure it leaves `bests` alone, and the problem is worded to follow "They are". */
bool bests_parse(const char *text, Bests *bests, Problem *problem);
void bests_format(const Bests *bests, char text[BESTS_TEXT_SIZE]);

/* "12 waves", "won in 14:32" or "27 waves, won in 14:32". */
BestText best_describe(Best best);
